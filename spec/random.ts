/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Dice = (bound: number) => number;

/**
 * Dice whose throws never change. Golden files must regenerate byte for byte, and a fast-check seed may mean
 * something else in its next version.
 */
export function fixedDice(seed: number): Dice {
  let state = seed >>> 0;
  return (bound) => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) % bound;
  };
}

export function pick<Item>(dice: Dice, items: ArrayLike<Item>): Item {
  return items[dice(items.length)] as Item;
}
