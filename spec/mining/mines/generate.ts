import { STANDARD_CONFIG, STANDARD_EQUIPMENT, STANDARD_MINERALS } from "../standard.ts";
import type { Colour, World } from "../world.ts";
import { CLEARANCE, type MineOptions, settleOptions } from "./options.ts";
import { paintOre } from "./ore.ts";
import { STANDARD_PALETTE, shuffledPalette } from "./palette.ts";
import { variedEquipment, variedMinerals } from "./prices.ts";
import { Random } from "./random.ts";
import { paintBoulders, paintStrata } from "./rock.ts";
import { Section } from "./section.ts";
import { paintShafts } from "./shafts.ts";

export type { MineOptions };

/** Each part draws from a stream of its own, so that changing one option leaves the other parts as they were. */
const STREAM = { strata: 1, boulders: 2, ore: 3, shafts: 4, colours: 5, minerals: 6, equipment: 7 } as const;

/** A scenario that is ready to play. Throws an `InputError` if the options cannot be met. */
export function generateWorld(options: MineOptions): World {
  const { seed, width, height, startX, startY, shafts, colours, prices, shift } = settleOptions(options);
  const random = (part: keyof typeof STREAM): Random => new Random(seed, STREAM[part]);

  const section = new Section(width, height, startY + CLEARANCE);
  paintStrata(section, random("strata"));
  paintBoulders(section, random("boulders"));
  paintOre(section, random("ore"));
  paintShafts(section, shafts, random("shafts"));

  const palette = colours === "standard" ? STANDARD_PALETTE : shuffledPalette(random("colours"));
  const minerals = prices === "standard" ? STANDARD_MINERALS : variedMinerals(random("minerals"));
  const pixels = new Uint32Array(section.materials).map((material) => palette[material] as Colour);
  return {
    config: { ...STANDARD_CONFIG, START_X: startX, START_Y: startY, ENDSHIFT: shift },
    minerals: minerals.map((mineral, row) => ({ ...mineral, colour: palette[row] as Colour })),
    equipment: prices === "standard" ? STANDARD_EQUIPMENT : variedEquipment(random("equipment")),
    mine: { width, height, pixels },
  };
}
