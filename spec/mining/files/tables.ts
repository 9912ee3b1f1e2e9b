import { colourText, type Equipment, type Mineral } from "../world.ts";
import { COLOUR, COST, EQUIPMENT_NAME, HARDNESS, INITIAL, MINERAL_NAME, VALUE } from "./table-cells.ts";
import { readRows } from "./table-rows.ts";

export function parseMinerals(bytes: Uint8Array, source: string): Mineral[] {
  return readRows<Mineral>(bytes, source, {
    name: MINERAL_NAME,
    colour: COLOUR,
    value: VALUE,
    hardness: HARDNESS,
  });
}

export function parseEquipment(bytes: Uint8Array, source: string): Equipment[] {
  return readRows<Equipment>(bytes, source, { name: EQUIPMENT_NAME, cost: COST, initial: INITIAL });
}

/** The mineral table as the published controller reads it. */
export function formatMinerals(minerals: readonly Mineral[]): string {
  const rows = minerals.map((row) => `${row.name} ${colourText(row.colour)} ${row.value} ${row.hardness}\n`);
  return `Mineral_Name Color Value Hardness\n${rows.join("")}`;
}

/** The equipment table as the published controller reads it. */
export function formatEquipment(equipment: readonly Equipment[]): string {
  const rows = equipment.map((row) => `${row.name} ${row.cost} ${row.initial}\n`);
  return `Equipment_Name Cost Initial_Value\n${rows.join("")}`;
}
