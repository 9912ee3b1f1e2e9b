import { decodePng } from "../../spec/formats/png.ts";
import { parseEquipment, parseMinerals } from "../../spec/mining/files/tables.ts";
import type { Profile } from "../../spec/mining/world.ts";
import { readInput } from "../read-file.ts";
import type { Briefing } from "./briefing.ts";

/** The robot's command line. */
export interface Launch {
  readonly image: string;
  readonly minerals: string;
  readonly equipment: string;
  readonly profile: Profile;
  readonly robotSize: number;
}

export function readBriefing({ image, minerals, equipment, profile, robotSize }: Launch): Briefing {
  return {
    mine: decodePng(readInput(image), image),
    minerals: parseMinerals(readInput(minerals), minerals),
    equipment: parseEquipment(readInput(equipment), equipment),
    profile,
    robotSize,
  };
}
