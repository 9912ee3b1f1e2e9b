import { cellAt, type Grid, gridText, type Point, plus, widthOf } from "../grid.ts";
import { BRICKS, EMPTY, FULL, type Shape } from "./shape.ts";

/** A lattice cell that holds a brick: its top left corner, and the brick's digit. */
export interface Placement {
  readonly corner: Point;
  readonly digit: string;
}

/** The bricks laid on one lattice, and the corners of the lattice cells that no brick fits. */
export interface Attempt {
  readonly shift: Point;
  readonly placements: readonly Placement[];
  readonly misfits: readonly Point[];
}

/** One small function for each thing that the rules decide. */
export interface BricksRulebook {
  /** bricks.shapes: the digit of the brick with this pattern of four cells. */
  readonly brickFor: (pattern: string) => string | undefined;
  /** bricks.labels: what is printed for one of the four cells of a brick's lattice cell. */
  readonly label: (digit: string, cell: string) => string;
  /** bricks.alignment: the corners of a lattice's cells, and whether the bricks laid there make a cover. */
  readonly lattice: (shape: Shape, shift: Point) => Point[];
  readonly choose: (attempts: readonly Attempt[], shape: Shape) => readonly Placement[] | undefined;
  /** bricks.offset */
  readonly shifts: (shape: Shape) => readonly Point[];
  readonly look: (shape: Shape, point: Point) => string;
  /** bricks.cover */
  readonly read: (shape: Shape) => Shape;
  readonly print: (cover: Grid) => string;
  /** bricks.no-solution */
  readonly giveUp: (shape: Shape, attempts: readonly Attempt[]) => string;
}

/** The cells of a 2 x 2 square in reading order. They are also the four shifts of the lattice. */
export const QUARTERS: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
];

const DIGITS = new Map(Object.entries(BRICKS).map(([digit, pattern]) => [pattern, digit]));

export const BRICKS_RULEBOOK: BricksRulebook = {
  brickFor: (pattern) => DIGITS.get(pattern),
  label: (digit, cell) => (cell === FULL ? digit : EMPTY),
  lattice(shape, shift) {
    const corners: Point[] = [];
    for (let y = 0 - shift.y; y < shape.length; y += 2) {
      for (let x = 0 - shift.x; x < widthOf(shape); x += 2) corners.push({ x, y });
    }
    return corners;
  },
  choose: (attempts) => attempts.find(({ misfits }) => misfits.length === 0)?.placements,
  shifts: () => QUARTERS,
  look: (shape, point) => cellAt(shape, point) ?? EMPTY,
  read: (shape) => shape,
  print: gridText,
  giveUp: () => "",
};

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
  const rows = shape.map((row) => [...row]);
  for (const { corner, digit } of placements) {
    for (const { x, y } of QUARTERS.map((quarter) => plus(corner, quarter))) {
      const [row, cell] = [rows[y], cellAt(shape, { x, y })];
      if (row && cell) row[x] = rules.label(digit, cell);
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
