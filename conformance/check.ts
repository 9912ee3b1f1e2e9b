import type { Report as AnyReport } from "./contract/report.ts";
import { TIMING } from "./contract/report.ts";
import { runProgram } from "./engine/program.ts";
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
  const { [TIMING]: _timing, ...report } = await runProgram(
    await loadTarget(target, options),
    "check",
    options,
  );
  return { ...report, target };
}
