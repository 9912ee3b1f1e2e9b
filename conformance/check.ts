import type { Report as AnyReport } from "./contract/report.ts";
import { runCases } from "./engine/run.ts";
import { loadTarget } from "./targets/index.ts";
import type { CheckOptions, TargetName } from "./targets/names.ts";

export interface Report extends AnyReport {
  readonly target: TargetName;
}

/**
 * Runs a program on the golden cases and a short seeded round of generated ones. A failing program gives a report
 * with `conforms: false`. The promise is rejected with an `InputError` only if the run cannot be made.
 */
export async function check(target: TargetName, options: CheckOptions = {}): Promise<Report> {
  return { ...(await runCases(await loadTarget(target, options), "check", options)).report, target };
}
