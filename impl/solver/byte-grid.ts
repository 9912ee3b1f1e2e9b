import { LIMITS } from "../../spec/limits.ts";

const NEWLINE = 0x0a;
const CARRIAGE_RETURN = 0x0d;

/** A grid as the bytes of its text: the cell at (x, y) is `bytes[y * stride + x]`. */
export interface ByteGrid {
  readonly bytes: Buffer;
  readonly width: number;
  readonly height: number;
  readonly stride: number;
}

/** The bytes as a grid, without a copy, if their line ends are evenly spaced. The cells are not looked at. */
export function rectangleIn(bytes: Buffer): ByteGrid | undefined {
  const firstNewline = bytes.indexOf(NEWLINE);
  const stride = 1 + (firstNewline < 0 ? bytes.length : firstNewline);
  const hasReturns = bytes[firstNewline - 1] === CARRIAGE_RETURN;
  const width = stride - (hasReturns ? 2 : 1);
  const height = Math.ceil(bytes.length / stride);
  const lastRowBytes = bytes.length - (height - 1) * stride;
  if (width === 0 || width * height > LIMITS.cells) return undefined;
  if (lastRowBytes !== stride && lastRowBytes !== width) return undefined;
  for (let end = stride - 1; end < bytes.length; end += stride) {
    if (bytes[end] !== NEWLINE || (hasReturns && bytes[end - 1] !== CARRIAGE_RETURN)) return undefined;
  }
  return { bytes, width, height, stride };
}

export function byteGridOf(rows: readonly string[]): ByteGrid {
  const width = rows[0]?.length ?? 0;
  return {
    bytes: Buffer.from(`${rows.join("\n")}\n`, "latin1"),
    width,
    height: rows.length,
    stride: width + 1,
  };
}

/** The grid's text, with a newline and nothing else after every row. */
export function textOf(grid: ByteGrid): Buffer {
  const { bytes, width, height, stride } = grid;
  if (bytes.length === (width + 1) * height && stride === width + 1) return bytes;
  const text = Buffer.alloc((width + 1) * height, NEWLINE);
  for (let y = 0; y < height; y++) bytes.copy(text, y * (width + 1), y * stride, y * stride + width);
  return text;
}
