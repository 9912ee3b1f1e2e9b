import { STANDARD_MINERALS } from "../standard.ts";
import { type Colour, rgb } from "../world.ts";
import type { Random } from "./random.ts";

/** A colour for each material, in the order of `MATERIAL`. */
export type Palette = readonly Colour[];

const SCENERY: Palette = [rgb(150, 205, 245), rgb(240, 246, 252), rgb(76, 140, 58), rgb(32, 24, 22)];

export const STANDARD_PALETTE: Palette = [...STANDARD_MINERALS.map(({ colour }) => colour), ...SCENERY];

// Any two of these colours differ by more than twice TINT in some channel, as does each from the scenery and
// the robot's paint. Tinting therefore never makes two materials one.
const TINT = 7;
const SOFT_ROCKS: Palette = [0xd2b078, 0xc08a50, 0xa88c6c, 0xb86c48, 0x98985e];
const HARD_ROCKS: Palette = [0x5c4060, 0x6c7888, 0x46525e, 0x6a4632, 0x8c8078, 0x3c5a48];
const ORES: Palette = [0xf4d410, 0x10e4e4, 0xf47410, 0x9420f4, 0x20e070, 0xf42078, 0x2060f4];

/** Pale earths for the soft rocks, dark ones for the hard, and bright colours for ore. */
export function shuffledPalette(random: Random): Palette {
  const soft = random.shuffled(SOFT_ROCKS);
  const hard = random.shuffled(HARD_ROCKS);
  const rocks = [...soft.slice(0, 2), ...hard.slice(0, 1), ...soft.slice(2, 3), ...hard.slice(1, 3)];
  const channel = (colour: Colour, shift: number): number =>
    ((colour >> shift) & 255) + random.integer(-TINT, TINT);
  const tint = (colour: Colour): Colour => rgb(channel(colour, 16), channel(colour, 8), channel(colour, 0));
  return [...[...rocks, ...random.shuffled(ORES).slice(0, 4)].map(tint), ...SCENERY];
}
