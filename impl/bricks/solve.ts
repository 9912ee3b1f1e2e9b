import { BRICKS, EMPTY, FULL } from "../../spec/bricks/shape.ts";
import type { ByteGrid } from "../solver/byte-grid.ts";

// The work is done on words of four cells. A word, and the word below it, hold two cells of the lattice.

const EMPTY_BYTE = EMPTY.charCodeAt(0);
const NO_BRICK = 0;

/** A number from 0 to 255 for the eight cells of two words. Bit 4 is set in any digit, and clear in an empty cell. */
function patternOf(upper: number, lower: number): number {
  const pairs = ((upper >> 4) & 0x01010101) | ((lower >> 3) & 0x02020202);
  // The product gathers the two low bits of each byte in the top byte.
  return Math.imul(pairs, 0x01041040) >>> 24;
}

/** For each pattern, its two words with the bricks' digits written in; or NO_BRICK. */
const UPPER_LABELS = new Int32Array(256);
const LOWER_LABELS = new Int32Array(256);
{
  const word = new Int32Array(1);
  const wordOf = (cells: string): number => {
    Buffer.from(word.buffer).write(cells);
    return word[0] as number;
  };
  const fillings = Object.entries({ ...BRICKS, [EMPTY]: EMPTY.repeat(4) });
  for (const [leftDigit, left] of fillings) {
    for (const [rightDigit, right] of fillings) {
      const half = (from: number, leftLabel: string, rightLabel: string): number =>
        wordOf(
          left.slice(from, from + 2).replaceAll(FULL, leftLabel) +
            right.slice(from, from + 2).replaceAll(FULL, rightLabel),
        );
      const pattern = patternOf(half(0, FULL, FULL), half(2, FULL, FULL));
      UPPER_LABELS[pattern] = half(0, leftDigit, rightDigit);
      LOWER_LABELS[pattern] = half(2, leftDigit, rightDigit);
    }
  }
}

/** One row of the shape, shifted to line up with the lattice, and empty beyond its ends. */
interface Strip {
  readonly cells: Buffer;
  readonly words: Int32Array;
}

/** Writes a cover over a valid shape, in place. If there is none, returns false and leaves stray digits. */
export function coverShape(shape: ByteGrid): boolean {
  return [0, 1].some((overhangX) => [0, 1].some((overhangY) => layBricks(shape, overhangX, overhangY)));
}

/**
 * Lays bricks, as far as they fit, on the lattice that overhangs the left and top edges by this much.
 * A digit still reads as a full cell, so a failed attempt need not be undone.
 */
function layBricks(shape: ByteGrid, overhangX: number, overhangY: number): boolean {
  const { bytes, width, height, stride } = shape;
  const upper = emptyStrip(overhangX + width);
  const lower = emptyStrip(overhangX + width);
  const isInside = (y: number): boolean => y >= 0 && y < height;
  const load = ({ cells }: Strip, y: number): void => {
    if (isInside(y)) bytes.copy(cells, overhangX, y * stride, y * stride + width);
    else cells.fill(EMPTY_BYTE);
  };
  const store = ({ cells }: Strip, y: number): void => {
    if (isInside(y)) cells.copy(bytes, y * stride, overhangX, overhangX + width);
  };
  for (let y = -overhangY; y < height; y += 2) {
    load(upper, y);
    load(lower, y + 1);
    if (!labelStrips(upper.words, lower.words)) return false;
    store(upper, y);
    store(lower, y + 1);
  }
  return true;
}

function emptyStrip(length: number): Strip {
  const wordCount = Math.ceil(length / 4);
  // Buffers from the shared pool start on a multiple of eight, as a view of words requires.
  const cells = Buffer.allocUnsafe(4 * wordCount).fill(EMPTY_BYTE);
  return { cells, words: new Int32Array(cells.buffer, cells.byteOffset, wordCount) };
}

function labelStrips(upper: Int32Array, lower: Int32Array): boolean {
  for (let index = 0; index < upper.length; index++) {
    const pattern = patternOf(upper[index] as number, lower[index] as number);
    const labels = UPPER_LABELS[pattern] as number;
    if (labels === NO_BRICK) return false;
    upper[index] = labels;
    lower[index] = LOWER_LABELS[pattern] as number;
  }
  return true;
}
