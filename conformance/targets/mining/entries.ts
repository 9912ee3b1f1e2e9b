import type { TargetEntry } from "../../contract/target.ts";
import { ROBOT_COMMANDS } from "../robot/commands.ts";
import { MINING_OPTIONS, type MiningOptions, ROBOT_OPTIONS, type RobotOptions } from "./options.ts";

export const CONTROLLER: TargetEntry = {
  load: async ({ profile = "classic" }: MiningOptions) =>
    (await import("../controller/target.ts")).controllerTarget(profile),
  options: MINING_OPTIONS,
  defaults: { timeout: 10, runs: 30, shrinkRuns: 150 },
};

export const ROBOT: TargetEntry = {
  load: async (options) => (await import("../robot/target.ts")).robotTarget(options),
  options: ROBOT_OPTIONS,
  // Its cap on a shift depends on the mine, so the target works that out itself.
  defaults: { timeout: Number.POSITIVE_INFINITY },
  forComparing: (options: RobotOptions): RobotOptions =>
    options.quick || options.mines ? options : { ...options, full: true },
  commands: ROBOT_COMMANDS,
};
