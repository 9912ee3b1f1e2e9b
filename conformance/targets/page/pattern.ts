import { cellAt, type Point } from "../../../spec/grid.ts";
import { type Child, svg } from "../../contract/page/elements.ts";
import { type LegendEntry, SAMPLE, swatch } from "./legend.ts";
import { type Area, pointsIn } from "./shapes.ts";

const ANYTHING = "?";

function mark({ x, y }: Point, isFree: boolean): SVGElement {
  return isFree
    ? svg("rect", { class: "free", x, y, width: 1, height: 1 })
    : svg("rect", { class: "matters", x: x + 0.06, y: y + 0.06, width: 0.88, height: 0.88, rx: 0.1 });
}

/** Frames the cells that a failure depends on, and fades those that can hold anything. */
export function patternMarks(pattern: string | undefined, area: Area): Child {
  const rows = pattern?.split("\n") ?? [];
  return pointsIn(area).map((point) => {
    const cell = cellAt(rows, point);
    return cell !== undefined && mark(point, cell === ANYTHING);
  });
}

export function patternLegend(pattern: string | undefined): LegendEntry[] {
  return pattern === undefined
    ? []
    : [[swatch(mark(SAMPLE, false)), "matters; a faded cell can be anything"]];
}
