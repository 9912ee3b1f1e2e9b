import type fc from "fast-check";
import { InputArbitrary } from "./arbitrary.ts";
import { drawWithin, isWithin, type Range, rangesOf, type SizeConstraint } from "./constraints.ts";
import { areaOf, type Grid, widthOf } from "./grid.ts";
import type { Size } from "./grid-sizes.ts";
import { type Dice, fixedDice, pick } from "./random.ts";

/** Bounds on a grid's columns and rows, from 1 to 10,000. They hold while it shrinks too. */
export interface GridConstraints extends SizeConstraint {
  readonly minWidth?: number;
  readonly maxWidth?: number;
  readonly minHeight?: number;
  readonly maxHeight?: number;
}

export interface GridKind {
  /** A grid of the size that the runner's own generated cases have. */
  build(dice: Dice): Grid;
  /** A grid of exactly this size. */
  buildSized(dice: Dice, size: Size): Grid;
  /** A grid of this small size on which a mistake is as likely to show as can be. */
  buildTelling(dice: Dice, size: Size): Grid;
  shrink(grid: Grid): Iterable<Grid>;
  isValid(grid: Grid): boolean;
}

type Sides = Record<"Width" | "Height", Range>;

const SIDE: Range = { min: 1, max: 10_000 };
const ANY_SIDE: Range = { min: 1, max: Number.POSITIVE_INFINITY };

/** How many unrelated grids are tried once no part of a counterexample can go, and how large they may be. */
const FRESH = { tries: 3000, area: 36 } as const;

function fits({ width, height }: Size, sides: Sides): boolean {
  return isWithin(width, sides.Width) && isWithin(height, sides.Height);
}

function isGridWithin(value: unknown, sides: Sides): value is Grid {
  if (!Array.isArray(value) || !value.every((row) => typeof row === "string")) return false;
  const width = widthOf(value);
  return fits({ width, height: value.length }, sides) && value.every((row) => row.length === width);
}

/** Cutting and clearing can end far from the smallest counterexample, which may look quite different. */
function* freshGrids(kind: GridKind, below: number, sides: Sides): Generator<Grid> {
  const area = Math.min(below - 1, FRESH.area);
  const sizes: Size[] = [];
  for (let height = 1; height <= area; height++)
    for (let width = 1; width * height <= area; width++)
      if (fits({ width, height }, sides))
        // A single row or column has few ways to go wrong.
        sizes.push(...Array<Size>(Math.min(width, height, 3) ** 2).fill({ width, height }));
  const [dice, seen] = [fixedDice(below), new Set<string>()];
  for (let tries = sizes.length > 0 ? FRESH.tries : 0; tries > 0; tries--) {
    const grid = kind.buildTelling(dice, pick(dice, sizes));
    if (seen.size < seen.add(`${grid}`).size) yield grid;
  }
}

/** With no constraints, it draws the grids that the runner does. `source` names the caller in a refusal. */
export function gridArbitrary(
  kind: GridKind,
  source: string,
  constraints: GridConstraints = {},
): fc.Arbitrary<Grid> {
  const drawn = rangesOf(source, constraints, ["Width", "Height"], SIDE);
  const isFree = Object.values(constraints).every((value) => value === undefined);
  const sides = isFree ? { Width: ANY_SIDE, Height: ANY_SIDE } : drawn;
  return new InputArbitrary<Grid>({
    build: (dice) =>
      isFree
        ? kind.build(dice)
        : kind.buildSized(dice, {
            width: drawWithin(dice, sides.Width),
            height: drawWithin(dice, sides.Height),
          }),
    *shrink(grid) {
      yield* kind.shrink(grid);
      yield* freshGrids(kind, areaOf(grid), sides);
    },
    accepts: (value): value is Grid => isGridWithin(value, sides) && kind.isValid(value),
  });
}
