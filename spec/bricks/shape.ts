import type { Grid } from "../grid.ts";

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
