import { areaOf, type Grid, widthOf } from "../../../spec/grid.ts";
import type { GridFormat } from "./grid-format.ts";
import type { InputForm } from "./options.ts";

/** The arguments that hold the grid: one, or with `spread` a row each. */
export function gridArguments(grid: Grid, form: InputForm, format: GridFormat): readonly unknown[] {
  if (form === "string") return [format.text(grid)];
  if (form === "numbers") return [format.numbers(grid)];
  const rows = format.rows(grid);
  if (form === "spread") return rows;
  if (form === "matrix") return [rows.map((row) => [...row])];
  return [form === "flat" ? [...rows.join("")] : rows];
}

/** A returned list of lines, matrix or flat array, as a program would have printed it. */
export function printedGrid(
  value: readonly unknown[],
  grid: Grid,
  form: InputForm,
  format: GridFormat,
): string {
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
