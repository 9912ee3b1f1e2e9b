import type { Colour, Mine } from "../world.ts";

/** Each colour of an image with its number of pixels, the commonest first. */
export function countColours({ pixels }: Mine): [colour: Colour, count: number][] {
  const counts = new Map<Colour, number>();
  for (const colour of pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

function distance(a: Colour, b: Colour): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return red * red + green * green + blue * blue;
}

/** There must be at least one choice. */
export function nearestColour(colour: Colour, choices: readonly Colour[]): Colour {
  return choices.reduce((best, other) => (distance(colour, other) < distance(colour, best) ? other : best));
}
