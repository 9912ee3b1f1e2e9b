// Apart from run.ts, whose declarations would make a user of the library install Node's types.
import type { Report, TargetName } from "./report/report.ts";
import type { CheckOptions } from "./run/options.ts";
import { runTarget } from "./run/run.ts";

/**
 * Runs a program on the golden cases and a short seeded round of generated ones. A failing program gives a report
 * with `conforms: false`. The promise is rejected with an `InputError` only if the run cannot be made.
 */
export async function check(target: TargetName, options: CheckOptions = {}): Promise<Report> {
  return runTarget(target, "check", options);
}
