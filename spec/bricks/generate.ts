import fc from "fast-check";
import { cellAt, drawGrid, widthOf, withCell } from "../grid.ts";
import { everyGrid, sizesUpTo } from "../grid-enumeration.ts";
import { pad, trim } from "../grid-transforms.ts";
import { type Dice, fixedDice, pick } from "../random.ts";
import { BRICKS, EMPTY, FULL, type Shape } from "./shape.ts";

const BRICK_PATTERNS = Object.values(BRICKS);

export function hasFullCell(shape: Shape): boolean {
  return shape.some((row) => row.includes(FULL));
}

/** A shape with a cover: bricks on a lattice of `across` by `down` cells, trimmed and then padded unevenly. */
export function buildShape(dice: Dice, across: number, down: number): Shape {
  const gaps = pick(dice, [0, 20, 50]);
  const certain = dice(across * down);
  const patterns = Array.from({ length: across * down }, (_, index) =>
    index !== certain && dice(100) < gaps ? EMPTY.repeat(4) : pick(dice, BRICK_PATTERNS),
  );
  const built = drawGrid(
    2 * across,
    2 * down,
    ({ x, y }) => patterns[(y >> 1) * across + (x >> 1)]?.[2 * (y & 1) + (x & 1)] ?? EMPTY,
  );
  const margin = (): number => pick(dice, [0, 0, 0, 1, 1, 2]);
  return pad(trim(built, EMPTY), EMPTY, { left: margin(), top: margin(), right: margin(), bottom: margin() });
}

function toggleCell(dice: Dice, shape: Shape): Shape {
  const point = { x: dice(widthOf(shape)), y: dice(shape.length) };
  return withCell(shape, point, cellAt(shape, point) === FULL ? EMPTY : FULL);
}

/** An empty row or column put in knocks the bricks beyond it off the lattice. */
function wedgeApart(dice: Dice, shape: Shape): Shape {
  if (dice(2) === 0) return shape.toSpliced(dice(shape.length), 0, EMPTY.repeat(widthOf(shape)));
  const x = dice(widthOf(shape));
  return shape.map((row) => row.slice(0, x) + EMPTY + row.slice(x));
}

function slideRows(dice: Dice, shape: Shape): Shape {
  const first = dice(shape.length);
  return shape.map((row, y) => (y < first ? row + EMPTY : EMPTY + row));
}

function sliceEdge(dice: Dice, shape: Shape): Shape {
  const [start, end] = dice(2) === 0 ? [1, undefined] : [0, -1];
  return dice(2) === 0 ? shape.slice(start, end) : shape.map((row) => row.slice(start, end));
}

/** One small injury, after which there is usually, but not always, no cover. */
export function damage(dice: Dice, shape: Shape): Shape {
  const damaged = pick(dice, [toggleCell, toggleCell, wedgeApart, slideRows, sliceEdge])(dice, shape);
  return hasFullCell(damaged) ? damaged : shape;
}

const latticeSide = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: 1, max: 3 }) },
  { weight: 1, arbitrary: fc.integer({ min: 4, max: 6 }) },
);

/** Shapes that have a cover. */
export const coverableShapeArbitrary: fc.Arbitrary<Shape> = fc
  .tuple(latticeSide, latticeSide, fc.integer())
  .map(([across, down, seed]) => buildShape(fixedDice(seed), across, down));

/** Shapes built from bricks, most of them then damaged. Uniformly random grids almost never have a cover. */
export const shapeArbitrary: fc.Arbitrary<Shape> = fc
  .tuple(coverableShapeArbitrary, fc.nat(4), fc.integer())
  .map(([shape, fate, seed]) => (fate > 0 ? damage(fixedDice(seed), shape) : shape));

/** Every shape up to 4 x 4, the smallest first. */
export function* smallShapes(): Generator<Shape> {
  for (const [width, height] of sizesUpTo(4)) {
    for (const grid of everyGrid(width, height, EMPTY + FULL)) if (hasFullCell(grid)) yield grid;
  }
}
