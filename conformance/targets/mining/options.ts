import { PROFILES, type Profile } from "../../../spec/mining/world.ts";
import { LIST, type OptionTable, oneOf, option, SWITCH } from "../../contract/option.ts";
import type { Options } from "../../contract/options.ts";

export interface MiningOptions extends Options {
  /** The mining rules. Default `classic`. */
  readonly profile?: Profile;
}

export interface RobotOptions extends MiningOptions {
  /** Play the six standard mines for 24 hours each. Default false, but true in a comparison. */
  readonly full?: boolean;
  /** Scenario folders to play instead. */
  readonly mines?: readonly string[];
  /** In a comparison: play the three small mines. Default false. */
  readonly quick?: boolean;
}

export const MINING_OPTIONS: OptionTable<Omit<MiningOptions, keyof Options>> = {
  profile: option("--profile <name>", oneOf(PROFILES), "the mining rules: classic (default) or strict", {
    group: "program",
    harmless: true,
  }),
};

const MINES = { group: "cases", modes: ["check", "compare"], recorded: true } as const;

export const ROBOT_OPTIONS: OptionTable<Omit<RobotOptions, keyof Options>> = {
  ...MINING_OPTIONS,
  full: option("--full", SWITCH, "a robot plays the six standard mines", { conflicts: "mines", ...MINES }),
  mines: option("--mines <dir...>", LIST, "a robot plays these scenario folders", MINES),
  quick: option("--quick", SWITCH, "robots play three small mines, not the standard six", {
    group: "cases",
    modes: ["compare"],
    harmless: true,
  }),
};

export const FOLDER_HINT = "Each case runs in a temporary folder: check that the command works from there.";
