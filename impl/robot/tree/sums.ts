import type { Ground } from "../ground/ground.ts";

/** The hardness and the value of any rectangle in four look-ups each. `right` and `bottom` are excluded. */
export class Sums {
  /** Summed-area tables, interleaved so that both numbers for a corner share a cache line. */
  readonly #table: Float64Array;
  readonly #stride: number;

  constructor({ width, height, kinds, hardness, value, paid }: Ground) {
    const stride = 2 * (width + 1);
    const table = new Float64Array(stride * (height + 1));
    const spent = new Set(paid.map(({ x, y }) => y * width + x));
    for (let y = 0; y < height; y++) {
      let rowWork = 0;
      let rowValue = 0;
      for (let x = 0; x < width; x++) {
        const kind = kinds[y * width + x] as number;
        const worth = value[kind] as number;
        rowWork += hardness[kind] as number;
        // Ore that has paid once is something to steer round.
        rowValue += worth > 0 && spent.has(y * width + x) ? -worth : worth;
        const above = y * stride + 2 * (x + 1);
        table[above + stride] = (table[above] as number) + rowWork;
        table[above + stride + 1] = (table[above + 1] as number) + rowValue;
      }
    }
    this.#table = table;
    this.#stride = stride;
  }

  work(left: number, top: number, right: number, bottom: number): number {
    return this.#sum(2 * left, top, 2 * right, bottom);
  }

  value(left: number, top: number, right: number, bottom: number): number {
    return this.#sum(2 * left + 1, top, 2 * right + 1, bottom);
  }

  #sum(left: number, top: number, right: number, bottom: number): number {
    const table = this.#table;
    const above = top * this.#stride;
    const below = bottom * this.#stride;
    const untilBottom = (table[below + right] as number) - (table[below + left] as number);
    return untilBottom - (table[above + right] as number) + (table[above + left] as number);
  }
}
