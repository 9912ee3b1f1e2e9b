import { areaOf, type Grid, widthOf } from "../../../spec/grid.ts";
import type { Alphabet, GridFormat } from "./grid-format.ts";
import type { InputForm, SolverOptions } from "./options.ts";

/** Decides a function's answer from what it returned and what it printed, both in the standard alphabet. */
export type AnswerOf = (returned: string | undefined, printed: string, isFalsy: boolean) => string;

export interface FunctionGame {
  readonly answerOf: AnswerOf;
  readonly alphabet: Alphabet;
}

/** The arguments that hold the grid: one, or with `spread` a row each. */
function gridArguments(grid: Grid, form: InputForm, format: GridFormat): readonly unknown[] {
  if (form === "string") return [format.text(grid)];
  if (form === "numbers") return [format.numbers(grid)];
  const rows = format.rows(grid);
  if (form === "spread") return rows;
  if (form === "matrix") return [rows.map((row) => [...row])];
  return [form === "flat" ? [...rows.join("")] : rows];
}

/** A returned list of lines, matrix or flat array, as a program would have printed it. */
function printedGrid(value: readonly unknown[], grid: Grid, form: InputForm, format: GridFormat): string {
  const cellOf = (cell: unknown): string => {
    if (form === "numbers" && /^(number|boolean)$/.test(typeof cell)) return format.cellOf(Number(cell));
    // 11 must not pass for two cells.
    return typeof cell === "number" && `${cell}`.length > 1 ? "?" : `${cell ?? ""}`;
  };
  if (form === "flat" && value.length === areaOf(grid) && !value.some(Array.isArray))
    return value
      .map(cellOf)
      .join("")
      .replace(new RegExp(`.{${widthOf(grid)}}`, "g"), "$&\n");
  return value.map((row) => (Array.isArray(row) ? row.map(cellOf).join("") : String(row))).join("\n");
}

/** The arguments of each call: one call, or one for each argument of a curried function. */
export function callsFor(
  grid: Grid,
  { input = "string", curried }: SolverOptions,
  format: GridFormat,
): unknown[][] {
  const values = format.arguments(grid, gridArguments(grid, input, format));
  return curried ? values.map((value) => [value]) : [values];
}

/** What a program would have printed, in place of what a function returned and printed. */
export function answerFrom(
  { value, printed }: { value: unknown; printed: string },
  grid: Grid,
  { input = "string" }: SolverOptions,
  format: GridFormat,
  game: FunctionGame,
): string {
  const isGrid = Array.isArray(value) && game.alphabet.inOutput;
  const text = isGrid
    ? printedGrid(value, grid, input, format)
    : typeof value === "string"
      ? value
      : JSON.stringify(value);
  const returned = value === undefined || value === null ? undefined : format.standardise(text);
  return game.answerOf(returned, format.standardise(printed), !value || returned === "");
}
