import { FULL } from "../../spec/bricks/shape.ts";
import { type ByteGrid, byteGridOf, rectangleIn } from "../solver/byte-grid.ts";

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
  let strays = 0;
  let at = start;
  for (; at + 8 <= end; at += 8)
    strays |= straysIn(view.getInt32(at, true)) | straysIn(view.getInt32(at + 4, true));
  for (; at < end; at++) strays |= straysIn(view.getUint8(at)) & 0xff;
  return strays === 0;
}

/** Zero in each byte that is a cell. Empty is 0x2e and full is 0x30: that is 0x2e, plus 2 if bit 4 is set. */
function straysIn(word: number): number {
  return word ^ (0x2e2e2e2e + ((word >> 3) & 0x02020202));
}
