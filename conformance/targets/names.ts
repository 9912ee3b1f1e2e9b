// Apart from index.ts, whose declarations would make a user of the library install Node's types.
import type { RobotOptions } from "./mining/options.ts";
import type { SolverOptions } from "./solver/options.ts";

export const TARGET_NAMES = ["rogue", "bricks", "controller", "robot"] as const;
export type TargetName = (typeof TARGET_NAMES)[number];

export interface CheckOptions extends SolverOptions, RobotOptions {}
