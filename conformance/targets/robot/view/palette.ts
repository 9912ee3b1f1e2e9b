import { countColours, nearestColour } from "../../../../spec/mining/mines/colours.ts";
import type { Colour, Mine } from "../../../../spec/mining/world.ts";

export interface Palette {
  readonly colours: readonly Colour[];
  /** The place in `colours` of a colour, or of the nearest one if it was left out. */
  indexOf(colour: Colour): number;
}

/** At most `size` colours for a mine: those that matter to the game, and then its commonest. */
export function paletteOf(mine: Mine, essential: readonly Colour[], size: number): Palette {
  const commonest = countColours(mine).map(([colour]) => colour);
  const colours = [...new Set([...essential, ...commonest])].slice(0, size);
  const places = new Map(colours.map((colour, index) => [colour, index]));
  return {
    colours,
    indexOf(colour) {
      let place = places.get(colour);
      if (place === undefined) {
        place = colours.indexOf(nearestColour(colour, colours));
        places.set(colour, place);
      }
      return place;
    },
  };
}
