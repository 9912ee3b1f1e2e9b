import { InputError } from "../../spec/formats/input-error.ts";
import { TARGET_NAMES, type TargetName } from "../report/report.ts";
import type { CheckOptions } from "./options.ts";
import type { Target } from "./target.ts";

const LOADERS: Record<TargetName, (options: CheckOptions) => Promise<Target>> = {
  rogue: async () => (await import("../solver/rogue.ts")).ROGUE,
  bricks: async () => (await import("../solver/bricks.ts")).BRICKS,
  controller: async ({ profile = "classic" }) =>
    (await import("../controller/target.ts")).controllerTarget(profile),
  robot: async (options) => (await import("../robot/target.ts")).robotTarget(options),
};

const SOLVERS: readonly TargetName[] = ["rogue", "bricks"];
export const MINING_TARGETS: readonly TargetName[] = ["controller", "robot"];

/** The options that mean something only for some targets. */
const SCOPES: readonly [option: keyof CheckOptions, flag: string, targets: readonly TargetName[]][] = [
  ["input", "--input", SOLVERS],
  ["dimensions", "--dimensions", SOLVERS],
  ["alphabet", "--alphabet", SOLVERS],
  ["finalNewline", "--no-final-newline", SOLVERS],
  ["function", "--function", SOLVERS],
  ["batch", "--batch", SOLVERS],
  ["full", "--full", ["robot"]],
  ["mines", "--mines", ["robot"]],
];

export function checkScopes(name: TargetName, options: CheckOptions): void {
  for (const [option, flag, targets] of SCOPES) {
    if (options[option] !== undefined && !targets.includes(name)) {
      throw new InputError(flag, `this option is for ${targets.join(" and ")}, not ${name}`);
    }
  }
}

/** Loads only the game that is asked for. */
export function loadTarget(name: TargetName, options: CheckOptions = {}): Promise<Target> {
  if (!TARGET_NAMES.includes(name))
    throw new InputError(name, `no such target; choose from ${TARGET_NAMES.join(", ")}`);
  checkScopes(name, options);
  return LOADERS[name](options);
}

/** The options with the profile filled in for the mining targets, and dropped for the others. */
export function withProfile<Options extends CheckOptions>(name: TargetName, options: Options): Options {
  return { ...options, profile: MINING_TARGETS.includes(name) ? (options.profile ?? "classic") : undefined };
}
