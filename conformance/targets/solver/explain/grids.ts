// Experiments that suit any game whose input is a grid.
import {
  areaOf,
  cellAt,
  drawGrid,
  type Grid,
  gridText,
  type Point,
  pointsWhere,
  widthOf,
  withCell,
} from "../../../../spec/grid.ts";
import { mirror, transpose } from "../../../../spec/grid-transforms.ts";
import { fixedDice, pick } from "../../../../spec/random.ts";
import type { Inquiry, Measure, Variant } from "../../../contract/explainer.ts";

const LARGEST_PATTERN = 30;

/** How many inputs that fit a pattern have to fail, all its free cells being drawn anew, before it is shown. */
const PATTERN_CHECKS = 4;

export const GRID_MEASURES: readonly Measure<Grid>[] = [
  { name: "columns", notable: 9, of: widthOf },
  { name: "rows", notable: 9, of: (grid) => grid.length },
  { name: "rows or columns", notable: 9, of: (grid) => Math.max(widthOf(grid), grid.length) },
  { name: "cells", notable: 100, of: areaOf },
  { name: "bytes of input", notable: 500, of: (grid) => areaOf(grid) + grid.length },
];

export function countOf(cells: RegExp): (grid: Grid) => number {
  return (grid) => grid.reduce((sum, row) => sum + row.length - row.replace(cells, "").length, 0);
}

/** The grid turned over each way that makes it another. */
export function turned(grid: Grid): Variant<Grid>[] {
  const turns = { mirrored: mirror(grid), "upside down": grid.toReversed(), transposed: transpose(grid) };
  return Object.entries(turns)
    .filter(([, input]) => `${input}` !== `${grid}`)
    .map(([how, input]) => ({ change: `when it is ${how}`, rules: [], input }));
}

/** The failing grid with `?` in each cell that may hold any of `cells`. */
export async function freeCells(
  { input, fails }: Inquiry<Grid>,
  cells: string,
  isValid: (grid: Grid) => boolean,
): Promise<string | undefined> {
  if (areaOf(input) > LARGEST_PATTERN) return undefined;
  async function allFail(grids: readonly Grid[]): Promise<boolean> {
    for (const grid of grids) if (!(await fails(grid))) return false;
    return grids.length > 0;
  }
  let pattern = input;
  const others = (point: Point): Grid[] =>
    [...cells.replace(cellAt(input, point) ?? "", "")]
      .map((cell) => withCell(input, point, cell))
      .filter(isValid);
  for (const point of pointsWhere(input, () => true))
    if (await allFail(others(point))) pattern = withCell(pattern, point, "?");
  const dice = fixedDice(1);
  const drawn = Array.from({ length: 10 * PATTERN_CHECKS }, () =>
    drawGrid(widthOf(input), input.length, (point) =>
      (cellAt(pattern, point) ?? "").replace("?", () => pick(dice, cells)),
    ),
  );
  return pattern !== input && (await allFail(drawn.filter(isValid).slice(0, PATTERN_CHECKS)))
    ? gridText(pattern)
    : undefined;
}
