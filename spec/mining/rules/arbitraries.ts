import fc from "fast-check";
import type { Robot, Rock } from "../state.ts";
import { DIRECTIONS } from "../world.ts";

export const FACINGS = fc.constantFrom(...DIRECTIONS);
export const SIZES = fc.integer({ min: 1, max: 5 });

export function tenths(most: number): fc.Arbitrary<number> {
  return fc.nat(most).map((count) => count / 10);
}

/** Levels of a battery or cutter. The fixed ones run out exactly, make t a half, or lie about the cutter's floor. */
export const LEVELS = fc.oneof(
  fc.constantFrom(1 / 56, 0.2, 200, 0.05, 1.025),
  tenths(3000).map((level) => level + 0.1),
);

export const ROBOTS: fc.Arbitrary<Robot> = fc.record(
  {
    x: fc.nat(8),
    y: fc.nat(8),
    direction: FACINGS,
    clock: fc.integer({ min: 1, max: 400 }),
    cargo: fc.integer({ min: -3, max: 9 }),
    battery: LEVELS,
    cutter: LEVELS,
  },
  { noNullPrototype: true },
);

export const ROCKS: fc.Arbitrary<Rock> = fc.record({
  value: fc.oneof(fc.integer({ min: -9, max: 9 }), fc.nat(2 ** 31 - 1)),
  hardness: fc.oneof(fc.nat(1), fc.nat(300)),
});

/** A robot somewhere in a mine so small that an edge is never far. */
export const PLACES = fc
  .record({
    size: SIZES,
    width: fc.integer({ min: 1, max: 9 }),
    height: fc.integer({ min: 1, max: 9 }),
    x: fc.nat(),
    y: fc.nat(),
    direction: FACINGS,
  })
  .map((place) => ({ ...place, x: place.x % place.width, y: place.y % place.height }));
