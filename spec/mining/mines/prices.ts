import { STANDARD_EQUIPMENT, STANDARD_MINERALS } from "../standard.ts";
import type { Equipment, Mineral } from "../world.ts";
import type { Random } from "./random.ts";

const MINERAL_NAMES = [
  ["clay", "chalk", "marl"],
  ["shale", "mudstone", "breccia"],
  ["basalt", "gabbro", "diorite"],
  ["limestone", "dolomite", "slate"],
  ["granite", "gneiss", "schist"],
  ["quartzite", "eclogite", "chert"],
  ["copper", "tin", "zinc"],
  ["silver", "cobalt", "nickel"],
  ["gold", "opal", "topaz"],
  ["ruby", "emerald", "platinum"],
] as const;

/** For each row of the standard equipment table. The kind stays in the name, since the rules go by it. */
const EQUIPMENT_NAMES = [
  ["iron_cutter", "cutter_mk1"],
  ["steel_cutter", "cutter_mk2"],
  ["ceramic_cutter", "cutter_mk3"],
  ["plasma_cutter", "cutter_mk4"],
  ["lead_battery", "battery_s"],
  ["nickel_battery", "battery_m"],
  ["lithium_battery", "battery_l"],
  ["fusion_battery", "battery_xl"],
] as const;

function vary(amount: number, spread: number, random: Random): number {
  return Math.round(amount * random.between(1 - spread, 1 + spread));
}

/** The standard minerals, in their order, with other names, values and hardness. */
export function variedMinerals(random: Random): Mineral[] {
  return STANDARD_MINERALS.map(({ name, colour, value, hardness }, row) => ({
    name: random.pick(MINERAL_NAMES[row] ?? [name]),
    colour,
    value: vary(value, 0.4, random),
    hardness: vary(hardness, 0.3, random),
  }));
}

/** The standard equipment with other names, costs and levels, in another order. */
export function variedEquipment(random: Random): Equipment[] {
  const items = STANDARD_EQUIPMENT.map(({ name, cost, initial }, row) => ({
    name: random.pick(EQUIPMENT_NAMES[row] ?? [name]),
    cost: 10 * vary(cost / 10, 0.45, random),
    initial: vary(initial, 0.18, random),
  }));
  return random.shuffled(items);
}
