/** One bit to a pixel, packed so that a run along a row is tested or set a word at a time. */
export class Bitmap {
  readonly #words: Int32Array;
  readonly #stride: number;

  constructor(columns: number, rows: number) {
    this.#stride = (columns + 31) >> 5;
    this.#words = new Int32Array(this.#stride * rows);
  }

  clear(): void {
    this.#words.fill(0);
  }

  has(column: number, row: number): boolean {
    return ((this.#words[row * this.#stride + (column >> 5)] as number) & (1 << column)) !== 0;
  }

  /** Whether columns `first` to `last` of a row are all set. */
  hasAll(first: number, last: number, row: number): boolean {
    for (let word = first >> 5; word <= last >> 5; word++) {
      const mask = maskOf(first, last, word);
      if (((this.#words[row * this.#stride + word] as number) & mask) !== mask) return false;
    }
    return true;
  }

  /** Sets a rectangle, both ends included. */
  fill(first: number, last: number, top: number, bottom: number): void {
    const words = this.#words;
    const stride = this.#stride;
    for (let word = first >> 5; word <= last >> 5; word++) {
      const mask = maskOf(first, last, word);
      for (let index = top * stride + word; index <= bottom * stride + word; index += stride) {
        words[index] = (words[index] as number) | mask;
      }
    }
  }
}

/** The bits of one word that lie from column `first` to `last`. Shift counts wrap at 32. */
function maskOf(first: number, last: number, word: number): number {
  const from = word === first >> 5 ? -1 << first : -1;
  return word === last >> 5 ? from & (-1 >>> (31 - (last & 31))) : from;
}
