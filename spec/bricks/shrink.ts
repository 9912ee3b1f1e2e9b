import { simplerGrids, smallerGrids } from "../grid-shrinking.ts";
import { hasFullCell } from "./generate.ts";
import { labelled, tryEveryLattice } from "./model.ts";
import { EMPTY, FULL, type Shape } from "./shape.ts";

/** The shape less one whole brick: clearing its cells one at a time would destroy the cover on the way. */
function* withoutOneBrick(shape: Shape): Generator<Shape> {
  const [nearest] = tryEveryLattice(shape).sort((a, b) => a.misfits.length - b.misfits.length);
  for (const placement of nearest?.placements ?? []) {
    yield labelled(shape, [placement]).map((row) => row.replace(/[1-7]/g, EMPTY));
  }
}

/** Valid shapes that are smaller or emptier than this one, the boldest change first. */
export function* shrinkShape(shape: Shape): Generator<Shape> {
  const families = [
    smallerGrids(shape),
    withoutOneBrick(shape),
    simplerGrids(shape, (cell) => cell === FULL, EMPTY),
  ];
  for (const family of families) for (const grid of family) if (hasFullCell(grid)) yield grid;
}
