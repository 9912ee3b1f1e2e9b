import { hexOf } from "../../../../spec/mining/scenarios/picture.ts";
import type { Mineral } from "../../../../spec/mining/world.ts";
import { html } from "../../../contract/page/elements.ts";
import { disclosure, table } from "../../../contract/page/parts.ts";
import { visibleLine } from "../../../contract/text/visible.ts";
import { counted, figure } from "../../../contract/text/wording.ts";
import { colourSwatch } from "../../page/legend.ts";
import { clockText } from "./clock.ts";
import type { Player } from "./player.ts";

export function readout(player: Player, commands: readonly string[]): HTMLElement {
  const [place, command, status] = [html("dd"), html("dd"), html("dd")];
  player.watch(() => {
    const { robot, sent } = player.replay.now;
    place.textContent = `x ${robot.x}, y ${robot.y}, facing ${robot.direction}`;
    command.textContent =
      sent === 0
        ? "none yet"
        : `${visibleLine(commands[sent - 1] ?? "")} (${figure(sent)} of ${figure(commands.length)})`;
    status.textContent = player.replay.status;
  });
  const entries = Object.entries({ Robot: place, Command: command, Status: status });
  return html(
    "dl",
    { class: "readout" },
    entries.map(([name, value]) => [html("dt", {}, name), value]),
  );
}

export function purchaseTable(player: Player): HTMLElement {
  const rows = player.replay.moments.flatMap(({ bought, elapsed }) => {
    if (!bought) return [];
    const button = html("button", { type: "button" }, clockText(elapsed));
    button.addEventListener("click", () => player.seek(elapsed));
    return [[button, bought.name, figure(bought.cost)]];
  });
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
