import { encodePng } from "../../../spec/formats/png.ts";
import { obey, startShift } from "../../../spec/mining/model.ts";
import { MINING_RULEBOOKS } from "../../../spec/mining/profiles.ts";
import { STANDARD_CONFIG, STANDARD_EQUIPMENT, STANDARD_MINERALS } from "../../../spec/mining/standard.ts";

const [WIDTH, HEIGHT] = [40, 50];

/** A small mine in which every mineral occurs. */
export function smallWorld(colourAt = (index) => STANDARD_MINERALS[[0, 1, 6, 7, 8, 9, 3][index % 7]].colour) {
  return {
    config: { ...STANDARD_CONFIG, ROBOTSIZE: 3, START_X: 10, START_Y: 4 },
    minerals: STANDARD_MINERALS,
    equipment: STANDARD_EQUIPMENT,
    mine: {
      width: WIDTH,
      height: HEIGHT,
      pixels: Uint32Array.from({ length: WIDTH * HEIGHT }, (_, index) => colourAt(index)),
    },
  };
}

/** Digs, is refused a purchase below ground, comes back for one, and digs on. */
export const ROUND_TRIP = [
  "move 20",
  "buy std_cutter",
  "direction up",
  "move 20",
  "snapshot",
  "buy advanced_battery",
  "direction right",
  "move 12",
];

/** The shift as the model leaves it. */
export function played(world, commands, profile = "classic") {
  const shift = startShift(world, MINING_RULEBOOKS[profile]);
  for (const line of commands) if (!shift.ending) obey(shift, line);
  return shift;
}

export function traceOf(world, commands) {
  const { mine, ...setup } = world;
  const { clock, cargo } = played(world, commands).robot;
  return {
    format: "gridassay-trace",
    formatVersion: 1,
    profile: "classic",
    ...setup,
    image: encodePng(mine).toString("base64"),
    commands,
    slowestReply: 0,
    ending: { clock, cargo },
  };
}
