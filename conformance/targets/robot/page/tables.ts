import { hexOf } from "../../../../spec/mining/scenarios/picture.ts";
import type { Mineral } from "../../../../spec/mining/world.ts";
import { type Child, html, setChildren } from "../../../contract/page/elements.ts";
import { disclosure, marked, table } from "../../../contract/page/parts.ts";
import { visibleLine } from "../../../contract/text/visible.ts";
import { counted, figure } from "../../../contract/text/wording.ts";
import { colourSwatch } from "../../page/legend.ts";
import type { Moment, Rejection } from "../view/replay.ts";
import { clockText } from "./clock.ts";
import type { Player } from "./player.ts";

const MOST_ROWS = 500;
const LONGEST_COMMAND = 80;

const REJECTIONS: Readonly<Record<Rejection, string>> = {
  fatal: "fatal: it ends the shift with an error",
  illegal: "illegal, and ignored",
  refused: "refused: below the surface, or too dear",
};

function commandText(commands: readonly string[], { sent }: Moment): string {
  const line = commands[sent - 1] ?? "";
  if (line.trim() === "") return "(blank line)";
  return visibleLine(line.length > LONGEST_COMMAND ? `${line.slice(0, LONGEST_COMMAND)}...` : line);
}

function timeButton(player: Player, { elapsed }: Moment, index: number): HTMLElement {
  const button = html("button", { type: "button" }, clockText(elapsed));
  button.addEventListener("click", () => player.goTo(index));
  return button;
}

/** `lastMessage` is what the robot was sent at the end, in place of a status. */
export function readout(player: Player, commands: readonly string[], lastMessage: string): HTMLElement {
  const [place, command, status] = [html("dd"), html("dd"), html("dd")];
  const { replay } = player;
  player.watch(() => {
    const { robot, sent, rejection } = replay.now;
    place.textContent = `x ${robot.x}, y ${robot.y}, facing ${robot.direction}`;
    setChildren(
      command,
      sent === 0
        ? "none yet"
        : `${commandText(commands, replay.now)} (${figure(sent)} of ${figure(commands.length)})`,
      rejection && html("div", {}, marked("fail", REJECTIONS[rejection])),
    );
    status.textContent = replay.index === replay.moments.length - 1 ? lastMessage : replay.status;
  });
  const entries = Object.entries({ Robot: place, Command: command, Status: status });
  return html(
    "dl",
    { class: "readout" },
    entries.map(([name, value]) => [html("dt", {}, name), value]),
  );
}

export function rejectionTable(player: Player, commands: readonly string[]): Child {
  const rejected = [...player.replay.moments.entries()].filter(([, { rejection }]) => rejection);
  const rows = (): Child[][] =>
    rejected
      .slice(0, MOST_ROWS)
      .map(([index, moment]) => [
        timeButton(player, moment, index),
        commandText(commands, moment),
        moment.rejection,
      ]);
  return (
    rejected.length > 0 &&
    disclosure(counted(rejected.length, "rejected command"), () => [
      table(["Time", "Command", "Why"], rows()),
      rejected.length > MOST_ROWS && html("p", { class: "quiet" }, `These are the first ${MOST_ROWS}.`),
    ])
  );
}

export function purchaseTable(player: Player): HTMLElement {
  const rows = player.replay.moments.flatMap((moment, index) =>
    moment.bought
      ? [[timeButton(player, moment, index), moment.bought.name, figure(moment.bought.cost)]]
      : [],
  );
  if (rows.length === 0) return html("p", { class: "quiet" }, "No purchases");
  return disclosure(counted(rows.length, "purchase"), () => table(["Time", "Item", "Cost"], rows, ["Cost"]));
}

export function mineralTable(minerals: readonly Mineral[]): HTMLElement {
  const rows = minerals.map(({ name, colour, value, hardness }) => [
    [colourSwatch(hexOf(colour)), ` ${name}`],
    figure(value),
    figure(hardness),
  ]);
  const figures = ["Value", "Hardness"];
  return disclosure(counted(rows.length, "mineral"), () => table(["Mineral", ...figures], rows, figures));
}
