import { cellAt, type Grid, type Point, plus } from "../grid.ts";
import { type Attempt, BRICKS_RULEBOOK, type BricksRulebook, type Placement } from "./rulebook.ts";
import { FULL, QUARTERS, type Shape } from "./shape.ts";

/** Lays a brick in each cell of one lattice. There is no choice: a cell's pattern names its brick. */
export function layBricks(shape: Shape, shift: Point, rules: BricksRulebook = BRICKS_RULEBOOK): Attempt {
  const placements: Placement[] = [];
  const misfits: Point[] = [];
  for (const corner of rules.lattice(shape, shift)) {
    let pattern = "";
    for (const quarter of QUARTERS) pattern += rules.look(shape, plus(corner, quarter));
    if (!pattern.includes(FULL)) continue;
    const digit = rules.brickFor(pattern);
    if (digit === undefined) misfits.push(corner);
    else placements.push({ corner, digit });
  }
  return { shift, placements, misfits };
}

export function tryEveryLattice(shape: Shape, rules: BricksRulebook = BRICKS_RULEBOOK): Attempt[] {
  return rules.shifts(shape).map((shift) => layBricks(shape, shift, rules));
}

/** The shape with each full cell replaced by the label of the brick on it. */
export function labelled(
  shape: Shape,
  placements: readonly Placement[],
  rules: BricksRulebook = BRICKS_RULEBOOK,
): Grid {
  const rows = shape.map((row) => row.split(""));
  for (const { corner, digit } of placements) {
    for (const quarter of QUARTERS) {
      const point = plus(corner, quarter);
      const cell = cellAt(shape, point);
      const row = cell && rows[point.y];
      if (row) row[point.x] = rules.label(digit, cell);
    }
  }
  return rows.map((row) => row.join(""));
}

/** An answer to the challenge: one cover of the shape as text, or nothing if there is none. */
export function coverShape(input: Shape, rules: BricksRulebook = BRICKS_RULEBOOK): string {
  const shape = rules.read(input);
  const attempts = tryEveryLattice(shape, rules);
  const placements = rules.choose(attempts, shape);
  return placements ? rules.print(labelled(shape, placements, rules)) : rules.giveUp(shape, attempts);
}
