export const GOLDEN_RATIO_BITS = 0x9e3779b9 | 0;

/** Mixes 32 bits, so that neighbouring numbers give unrelated ones. */
export function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Dice = (bound: number) => number;

/**
 * Dice whose throws never change. Golden files must regenerate byte for byte, and a fast-check seed may mean
 * something else in its next version.
 */
export function fixedDice(seed: number): Dice {
  let state = seed >>> 0;
  return (bound) => {
    state = (state + GOLDEN_RATIO_BITS) | 0;
    return (scramble(state) >>> 0) % bound;
  };
}

export function pick<Item>(dice: Dice, items: ArrayLike<Item>): Item {
  return items[dice(items.length)] as Item;
}

export function shuffled<Item>(dice: Dice, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(dice(left.length), 1));
}
