import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "../../../spec/formats/input-error.ts";
import { decodePng } from "../../../spec/formats/png.ts";
import { LIMITS } from "../../../spec/limits.ts";
import { CONFIG_FILE, parseConfig } from "../../../spec/mining/files/config.ts";
import { parseEquipment, parseMinerals } from "../../../spec/mining/files/tables.ts";
import type { NamedMine } from "../../../spec/mining/mines/standard-set.ts";
import { STANDARD_CONFIG, STANDARD_EQUIPMENT, STANDARD_MINERALS } from "../../../spec/mining/standard.ts";
import type { World } from "../../../spec/mining/world.ts";
import { readBytes } from "../../system/read.ts";

function readWorld(folder: string): World {
  /** A missing file has its standard content only if it also has its standard name. */
  function read<Value>(
    name: string,
    standardName: string,
    parse: (bytes: Uint8Array, source: string) => Value,
    standard: Value,
  ): Value {
    const path = name.startsWith("/") ? name : join(folder, name);
    return name === standardName && !existsSync(path)
      ? standard
      : parse(readBytes(path, LIMITS.textFileBytes), path);
  }
  const config = { ...STANDARD_CONFIG, ...read(CONFIG_FILE, CONFIG_FILE, parseConfig, {}) };
  const { MINEIMAGE, MINERALFILE, EQUIPMENTFILE } = config;
  const image = MINEIMAGE.startsWith("/") ? MINEIMAGE : join(folder, MINEIMAGE);
  return {
    mine: decodePng(readBytes(image), image),
    minerals: read(MINERALFILE, STANDARD_CONFIG.MINERALFILE, parseMinerals, STANDARD_MINERALS),
    equipment: read(EQUIPMENTFILE, STANDARD_CONFIG.EQUIPMENTFILE, parseEquipment, STANDARD_EQUIPMENT),
    // The shift is played on copies in a temporary folder, so nothing may point back into the host's.
    config: {
      ...config,
      MINEIMAGE: basename(MINEIMAGE),
      MINERALFILE: basename(MINERALFILE),
      EQUIPMENTFILE: basename(EQUIPMENTFILE),
      ERRORFILE: STANDARD_CONFIG.ERRORFILE,
    },
  };
}

/** Scenario folders as mines, each named after its folder. */
export function hostMines(folders: readonly string[]): NamedMine[] {
  const names = folders.map((folder) => basename(resolve(folder)));
  return folders.map((folder, index) => {
    if (!existsSync(folder)) throw new InputError(folder, "no such folder");
    const name = names[index] ?? folder;
    return {
      name: names.indexOf(name) < index ? `${name}-${index + 1}` : name,
      world: () => readWorld(folder),
    };
  });
}
