import type { Grid, Point } from "../grid.ts";

/** A grid of `.` and `0`, with at least one `0`. */
export type Shape = Grid;

export const EMPTY = ".";
export const FULL = "0";

/** Each brick's digit, and its cells: top left, top right, bottom left, bottom right. */
export const BRICKS: Readonly<Record<string, string>> = {
  1: "0000",
  2: "..00",
  3: "00..",
  4: ".000",
  5: "0.00",
  6: "00.0",
  7: "000.",
};

/** All sixteen patterns that a lattice cell can hold, the empty one first. */
export const PATTERNS: readonly string[] = Array.from({ length: 16 }, (_, bits) =>
  bits.toString(2).padStart(4, "0").replaceAll("0", EMPTY).replaceAll("1", FULL),
);

export function squareOf(pattern: string): Grid {
  return [pattern.slice(0, 2), pattern.slice(2)];
}

/** The cells of a 2 x 2 square in reading order. They are also the four shifts of the lattice. */
export const QUARTERS: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
];

/** A shape in letters that can stand in a case's name. */
export function spelled(shape: Shape): string {
  return shape.join("-").replaceAll(EMPTY, "e").replaceAll(FULL, "f");
}

export const shiftName = ({ x, y }: Point): string => `shifted-${x}-${y}`;
