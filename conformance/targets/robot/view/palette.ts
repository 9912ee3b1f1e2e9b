import type { Colour, Mine } from "../../../../spec/mining/world.ts";

export interface Palette {
  readonly colours: readonly Colour[];
  /** The place in `colours` of a colour, or of the nearest one if it was left out. */
  indexOf(colour: Colour): number;
}

function distance(a: Colour, b: Colour): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return red * red + green * green + blue * blue;
}

/** At most `size` colours for a mine: those that matter to the game, and then its commonest. */
export function paletteOf(mine: Mine, essential: readonly Colour[], size: number): Palette {
  const counts = new Map<Colour, number>();
  for (const colour of mine.pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const commonest = [...counts].sort(([, a], [, b]) => b - a).map(([colour]) => colour);
  const colours = [...new Set([...essential, ...commonest])].slice(0, size);
  const places = new Map(colours.map((colour, index) => [colour, index]));
  return {
    colours,
    indexOf(colour) {
      let place = places.get(colour);
      if (place === undefined) {
        const distances = colours.map((other) => distance(colour, other));
        place = distances.indexOf(Math.min(...distances));
        places.set(colour, place);
      }
      return place;
    },
  };
}
