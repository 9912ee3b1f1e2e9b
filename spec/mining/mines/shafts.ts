import { MATERIAL } from "./materials.ts";
import type { Random } from "./random.ts";
import type { Section } from "./section.ts";

/** Half the width of a working: the standard robot passes without touching a wall. */
const BORE = 8;

/** Each shaft has a strip of the mine to itself, at least this wide. */
export const WIDTH_PER_SHAFT = 40;

/** Old workings: shafts sunk from the surface, most with a gallery to one side. */
export function paintShafts(section: Section, count: number, random: Random): void {
  const strip = section.width / count;
  for (let shaft = 0; shaft < count; shaft++) {
    const x = Math.round(strip * shaft + random.between(2 * BORE, strip - 2 * BORE));
    const depth = random.between(0.15, 0.5);
    dig(section, x, x, section.groundLevel, Math.round(section.rowAt(depth)));
    if (!random.chance(0.7)) continue;
    const level = Math.round(section.rowAt(depth * random.between(0.6, 1)));
    const end = x + Math.round(random.pick([-1, 1]) * Math.min(strip, 200) * random.between(0.2, 0.45));
    dig(section, Math.min(x, end), Math.max(x, end), level, level);
  }
}

function dig(section: Section, left: number, right: number, top: number, bottom: number): void {
  for (
    let y = Math.max(section.groundLevel, top - BORE);
    y <= Math.min(bottom + BORE, section.height - 1);
    y++
  ) {
    for (let x = Math.max(0, left - BORE); x <= Math.min(right + BORE, section.width - 1); x++) {
      const isOpenAir = section.materials[y * section.width + x] === MATERIAL.sky;
      if (!isOpenAir) section.paint(x, y, MATERIAL.shaft);
    }
  }
}
