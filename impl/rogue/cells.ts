import { FLOOR, GOLD, MONSTERS, START, WALL } from "../../spec/rogue/dungeon.ts";
import type { ByteGrid } from "../solver/byte-grid.ts";

// The search shifts three rows of flags into one number, so the two flags that it shifts are three bits apart.
export const OPEN = 1 << 0;
export const MONSTER = 1 << 3;
export const HAS_GOLD = 1 << 7;
export const UNKNOWN = 1 << 1;

const FLAGS = new Uint8Array(256).fill(UNKNOWN);
for (const [characters, flags] of [
  [`${FLOOR} ${START}`, OPEN],
  [GOLD, OPEN | HAS_GOLD],
  [WALL, 0],
  [MONSTERS, MONSTER],
] as const) {
  for (const character of characters) FLAGS[character.charCodeAt(0)] = flags;
}

/** A dungeon as a byte of flags for each cell. Walls surround it, so no step needs a bounds check. */
export interface Cells {
  readonly flags: Uint8Array;
  readonly stride: number;
  readonly start: number;
  /** Every flag that some cell has. */
  readonly seen: number;
}

export function cellsOf({ bytes, width, height, stride }: ByteGrid): Cells {
  // Line ends are the side walls. The last byte is there because the search reads four cells where it needs three.
  const margin = stride + 1;
  const flags = new Uint8Array(margin + height * stride + margin + 1);
  const from = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const to = new DataView(flags.buffer, margin);
  let seen = 0;
  for (let y = 0; y < height; y++) seen |= flagRow(from, to, y * stride, y * stride + width);
  seen |= seen >>> 16;
  return { flags, stride, start: margin + bytes.indexOf(START), seen: (seen | (seen >>> 8)) & 0xff };
}

/** Goes four cells at a time while it can, and returns the union of all that it wrote. */
function flagRow(from: DataView, to: DataView, start: number, end: number): number {
  const table = FLAGS;
  let seen = 0;
  let at = start;
  for (; at + 4 <= end; at += 4) {
    const word = from.getInt32(at, true);
    const flags =
      (table[word & 0xff] as number) |
      ((table[(word >> 8) & 0xff] as number) << 8) |
      ((table[(word >> 16) & 0xff] as number) << 16) |
      ((table[word >>> 24] as number) << 24);
    to.setInt32(at, flags, true);
    seen |= flags;
  }
  for (; at < end; at++) {
    to.setUint8(at, table[from.getUint8(at)] as number);
    seen |= to.getUint8(at);
  }
  return seen;
}
