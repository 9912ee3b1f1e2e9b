import { checkCharacters, checkRectangle, readGridLines, withoutMargins } from "../formats/grid-lines.ts";
import { InputError } from "../formats/input-error.ts";
import { FULL, type Shape } from "./shape.ts";

/** Reads a shape. White space around it is no part of it. */
export function parseShape(bytes: Uint8Array, source: string): Shape {
  const lines = withoutMargins(readGridLines(bytes, source));
  checkCharacters(lines, /[^.0]/u, "a shape has only . (empty) and 0 (full)");
  checkRectangle(lines);
  if (!lines.rows.some((row) => row.includes(FULL))) {
    throw new InputError(source, "the shape has no full cell (0)");
  }
  return lines.rows;
}
