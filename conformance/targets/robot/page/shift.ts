import { type Child, html, setChildren } from "../../../contract/page/elements.ts";
import { headline } from "../../../contract/page/parts.ts";
import type { Route } from "../../../contract/page/route.ts";
import type { View } from "../../../contract/page/view.ts";
import type { ShiftResult } from "../../../contract/shift.ts";
import { figure } from "../../../contract/text/wording.ts";
import type { PackedTrace } from "../view/packed.ts";
import { Replay } from "../view/replay.ts";
import { controlKeys, controls } from "./controls.ts";
import { closeUp, mineCanvas } from "./mine-canvas.ts";
import { Player } from "./player.ts";
import { plots } from "./plots.ts";
import { mineralTable, purchaseTable, readout } from "./tables.ts";
import { unpackCommands, unpackMine } from "./unpack.ts";

function resultOf({ ending, profile }: PackedTrace, result?: ShiftResult): HTMLElement {
  const facts = [
    result && `mine ${result.mine}`,
    result && `fair score ${figure(result.fairScore)}`,
    result && `${figure(result.paidAgain)} paid again`,
    `${profile} profile`,
  ];
  const details = html("span", { class: "quiet" }, facts.filter(Boolean).join(" · "));
  if (ending.error === undefined) return headline("pass", `Score ${figure(ending.cargo)}`, details);
  return headline("fail", `${ending.error} at clock ${ending.clock}`, details);
}

async function theatre(trace: PackedTrace, main: HTMLElement): Promise<Child> {
  const [mine, commands] = await Promise.all([unpackMine(trace), unpackCommands(trace)]);
  const player = new Player(new Replay({ ...trace, mine }, trace.profile, commands), main);
  const { frame, canvas } = mineCanvas(player);
  const panel = html(
    "div",
    { class: "panel" },
    controls(player),
    html("div", { class: "row" }, closeUp(player, canvas, trace.config), readout(player, commands)),
    plots(player),
    html("div", { class: "row" }, purchaseTable(player), mineralTable(trace.minerals)),
  );
  main.addEventListener("keydown", controlKeys(player));
  player.seek(0);
  return [frame, panel];
}

export function shiftView(trace: PackedTrace, route: Route, result?: ShiftResult): View {
  return {
    title: result?.case ?? "shift replay",
    route,
    draw(main) {
      const stage = html("div", { class: "theatre" }, "Unpacking the shift…");
      theatre(trace, main).then(
        (parts) => setChildren(stage, parts),
        (error: unknown) => setChildren(stage, `This shift cannot be played back. ${error}`),
      );
      return [resultOf(trace, result), stage];
    },
  };
}
