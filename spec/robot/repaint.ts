import type { Colour, World } from "../mining/world.ts";
import { BODY_COLOUR, BORDER_COLOUR, TUNNEL_COLOUR } from "../mining/world.ts";

const PAINT = [TUNNEL_COLOUR, BODY_COLOUR, BORDER_COLOUR];

/** The same game in disguise: the minerals trade colours, and the files have other names. */
export function repaint(world: World): World {
  const colours = [...new Set(world.minerals.map(({ colour }) => colour))].filter(
    (colour) => !PAINT.includes(colour),
  );
  // Half way round the table, so that no ore merely takes the colour of another ore.
  const leap = Math.ceil(colours.length / 2);
  const swaps = new Map(
    colours.map((colour, index) => [colour, colours[(index + leap) % colours.length] ?? colour]),
  );
  const swap = (colour: Colour): Colour => swaps.get(colour) ?? colour;
  return {
    config: {
      ...world.config,
      MINEIMAGE: "claim.png",
      MINERALFILE: "survey.txt",
      EQUIPMENTFILE: "depot.txt",
    },
    minerals: world.minerals.map((mineral) => ({ ...mineral, colour: swap(mineral.colour) })),
    equipment: world.equipment,
    mine: { ...world.mine, pixels: world.mine.pixels.map(swap) },
  };
}
