import { cellAt, drawGrid, type Grid, pointsWhere, widthOf } from "./grid.ts";

/** A stretch of a list: `length` items from `start`. */
export type Span = readonly [start: number, length: number];

/** Stretches to try leaving out of `count` items, longest first. Their lengths are powers of two. */
export function* spans(count: number): Generator<Span> {
  for (let length = 2 ** Math.floor(Math.log2(Math.max(1, count))); length >= 1; length /= 2) {
    const stride = length <= 2 ? 1 : length;
    if (length <= count) yield [count - length, length];
    for (let start = 0; start + length < count; start += stride) yield [start, length];
  }
}

const NOTHING: Span = [0, 0];

function without(grid: Grid, [top, rows]: Span, [left, columns]: Span): Grid {
  return grid.toSpliced(top, rows).map((row) => row.slice(0, left) + row.slice(left + columns));
}

/** The grid less some rows or some columns, the boldest cut first; then less one of each. */
export function* smallerGrids(grid: Grid): Generator<Grid> {
  const [width, height] = [widthOf(grid), grid.length];
  const rows = [...spans(height)].filter(([, length]) => length < height);
  const columns = [...spans(width)].filter(([, length]) => length < width);
  const cuts = [
    ...rows.map((span) => [span, NOTHING] as const),
    ...columns.map((span) => [NOTHING, span] as const),
  ];
  const share = ([down, across]: readonly [Span, Span]): number => down[1] / height + across[1] / width;
  for (const [down, across] of cuts.sort((a, b) => share(b) - share(a))) yield without(grid, down, across);
  if (width * height > 64) return;
  for (const down of rows.filter(([, length]) => length === 1)) {
    for (const across of columns.filter(([, length]) => length === 1)) yield without(grid, down, across);
  }
}

/** The grid with runs of its `from` cells turned into `to`, the longest run first. */
export function* simplerGrids(grid: Grid, from: (cell: string) => boolean, to: string): Generator<Grid> {
  const width = widthOf(grid);
  const indexes = pointsWhere(grid, from).map(({ x, y }) => y * width + x);
  for (const [start, length] of spans(indexes.length)) {
    const chosen = new Set(indexes.slice(start, start + length));
    yield drawGrid(width, grid.length, (point) =>
      chosen.has(point.y * width + point.x) ? to : (cellAt(grid, point) ?? to),
    );
  }
}
