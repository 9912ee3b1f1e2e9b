import { STANDARD_CONFIG } from "../../../spec/mining/standard.ts";
import type { Config, World } from "../../../spec/mining/world.ts";

export const ORE = 0x123456;

/** Solid ore, 9 wide and 12 deep, and a robot of size 3 at (4, 2). The first step down cuts 6 work and 30 value. */
export function smallWorld(config: Partial<Config> = {}, rest: Partial<World> = {}): World {
  return {
    config: {
      ...STANDARD_CONFIG,
      START_X: 4,
      START_Y: 2,
      ROBOTSIZE: 3,
      ENDSHIFT: 1000,
      INITTIME: 0,
      TIMELIMIT: 60,
      ...config,
    },
    minerals: [{ name: "ore", colour: ORE, value: 10, hardness: 2 }],
    equipment: [],
    mine: { width: 9, height: 12, pixels: new Uint32Array(9 * 12).fill(ORE) },
    ...rest,
  };
}
