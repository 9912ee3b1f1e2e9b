import { randomInt } from "node:crypto";
import { InputError } from "../spec/formats/input-error.ts";
import type { Report as AnyReport } from "./contract/report.ts";
import { TIMING } from "./contract/report.ts";
import { runProgram } from "./engine/program.ts";
import { functionIn, runFunction } from "./in-process.ts";
import type { AnyOptions, LibraryOptions } from "./targets/functions.ts";
import { loadTarget } from "./targets/index.ts";
import type { TargetName } from "./targets/names.ts";
import type { InputForm } from "./targets/solver/options.ts";

export interface Report extends AnyReport {
  readonly target: TargetName;
}

async function run(name: TargetName, mode: "check" | "fuzz", given: AnyOptions): Promise<Report> {
  if (typeof given !== "object" || given === null || Array.isArray(given))
    throw new InputError(mode, "the options must be an object, such as { solve } or { command }");
  // Shards have to agree on their seed.
  const drawsSeed = mode === "fuzz" && given.seed === undefined && !given.exhaustive && !given.shard;
  const options = drawsSeed ? { ...given, seed: randomInt(2 ** 31) } : given;
  const target = await loadTarget(name, options);
  const runner = functionIn(name, options) ? runFunction : runProgram;
  const { [TIMING]: _timing, ...report } = await runner(target, mode, options);
  return { ...report, target: name };
}

/**
 * Runs a program or a function on the fixed cases and a short seeded round of generated ones. A failing one gives a
 * report with `conforms: false`. The promise is rejected with an `InputError` only if the run cannot be made.
 */
export function check<Form extends InputForm = "string", Order extends string | undefined = undefined>(
  target: TargetName,
  options: LibraryOptions<Form, Order> = {},
): Promise<Report> {
  return run(target, "check", options);
}

/** As `check`, but on generated cases only: 1,000 of them, from a new seed, unless the options say otherwise. */
export function fuzz<Form extends InputForm = "string", Order extends string | undefined = undefined>(
  target: TargetName,
  options: LibraryOptions<Form, Order> = {},
): Promise<Report> {
  return run(target, "fuzz", options);
}
