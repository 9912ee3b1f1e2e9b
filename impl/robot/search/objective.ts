import { clamp } from "../ground/ground.ts";
import type { Outcome } from "../tree/timetable.ts";

/** For each unit of money owed, and in seconds for each second driven on a flat battery. */
const DEBT_FINE = { lowest: 2, first: 10, hard: 60, highest: 300 } as const;
const FLAT_FINE = { lowest: 0.2, first: 4, hard: 10, highest: 50 } as const;
/** Each review changes a fine by this factor, and the price of time by at most this share. */
const FINE_STEP = 1.04;
const PRICE_STEP = 0.01;

/**
 * Turns an outcome into one number. The limits of a shift are priced, not enforced, so that a search can pass
 * through plans that break them, and the prices follow the search until it keeps to them: an augmented
 * Lagrangian.
 */
export class Objective {
  /** The time there is. */
  readonly budget: number;
  /** What one more second would earn. */
  secondPrice: number;
  /** An overrun of this many seconds doubles the price of the next. */
  tolerance: number;
  debtFine: number = DEBT_FINE.first;
  flatFine: number = FLAT_FINE.first;
  readonly #lowestPrice: number;
  #floor: "lowest" | "hard" = "lowest";

  constructor(budget: number, secondPrice: number, lowestPrice = secondPrice / 100) {
    this.budget = budget;
    this.secondPrice = secondPrice;
    this.tolerance = budget;
    this.#lowestPrice = lowestPrice;
  }

  /** The same price of time, with fines that have not yet adapted. */
  fresh(): Objective {
    return new Objective(this.budget, this.secondPrice, this.#lowestPrice);
  }

  /** From now on the fines stay high, so that the search ends inside the limits. */
  harden(): void {
    this.#floor = "hard";
  }

  merit({ cargo, seconds, debt, flatSeconds }: Outcome): number {
    // Time to spare is worth ever less, but never nothing, or a short route would be no better than a long one.
    const overrun = seconds - this.budget;
    const curved = Math.max(overrun, -0.8 * this.tolerance);
    const charged = overrun + (curved * (overrun - curved / 2)) / this.tolerance;
    return cargo - this.secondPrice * (charged + this.flatFine * flatSeconds) - this.debtFine * debt;
  }

  /** Raises the price of each limit that an outcome breaks, and lowers the others. */
  review({ seconds, debt, flatSeconds }: Outcome): void {
    const strain = clamp((seconds - this.budget) / this.tolerance, -1, 1);
    const stepFor = (breach: number): number => (breach > 0 ? FINE_STEP : 1 / FINE_STEP);
    this.secondPrice = Math.max(this.#lowestPrice, this.secondPrice * (1 + PRICE_STEP * strain));
    this.debtFine = clamp(this.debtFine * stepFor(debt), DEBT_FINE[this.#floor], DEBT_FINE.highest);
    this.flatFine = clamp(this.flatFine * stepFor(flatSeconds), FLAT_FINE[this.#floor], FLAT_FINE.highest);
  }
}
