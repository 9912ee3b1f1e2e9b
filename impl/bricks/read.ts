import { EMPTY, FULL } from "../../spec/bricks/shape.ts";
import { type ByteGrid, byteGridOf, rectangleIn } from "../solver/byte-grid.ts";

const EMPTY_BYTE = EMPTY.charCodeAt(0);
const FULL_BYTE = FULL.charCodeAt(0);

/** A valid shape. Clean input is used where it lies; anything else is the tolerant parser's to mend or refuse. */
export async function readShape(input: Buffer, source: string): Promise<ByteGrid> {
  const grid = rectangleIn(input);
  if (grid !== undefined && input.includes(FULL_BYTE) && hasPlainCells(grid)) return grid;
  const { parseShape } = await import("../../spec/bricks/parse.ts");
  return byteGridOf(parseShape(input, source));
}

function hasPlainCells({ bytes, width, height, stride }: ByteGrid): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let y = 0; y < height; y++) if (!isPlainRow(view, y * stride, y * stride + width)) return false;
  return true;
}

function isPlainRow(view: DataView, start: number, end: number): boolean {
  let at = start;
  for (; at + 4 <= end; at += 4) {
    // Four cells at once. Empty is 0x2e and full is 0x30, so a byte must be 0x2e, plus 2 if its bit 4 is set.
    const word = view.getInt32(at, true);
    if (word !== 0x2e2e2e2e + ((word >> 3) & 0x02020202)) return false;
  }
  for (; at < end; at++)
    if (view.getUint8(at) !== EMPTY_BYTE && view.getUint8(at) !== FULL_BYTE) return false;
  return true;
}
