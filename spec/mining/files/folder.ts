import { encodePng } from "../../formats/png.ts";
import type { World } from "../world.ts";
import { CONFIG_FILE, formatConfig } from "./config.ts";
import { formatEquipment, formatMinerals } from "./tables.ts";

/** The files that a controller needs in its working directory, by name. */
export function worldFiles({ config, mine, minerals, equipment }: World): Map<string, Uint8Array | string> {
  return new Map<string, Uint8Array | string>([
    [CONFIG_FILE, formatConfig(config)],
    [config.MINEIMAGE, encodePng(mine)],
    [config.MINERALFILE, formatMinerals(minerals)],
    [config.EQUIPMENTFILE, formatEquipment(equipment)],
  ]);
}
