import { tmpdir } from "node:os";
import { join } from "node:path";
import { check, type Report } from "../../check.ts";
import type { CheckOptions } from "../../targets/names.ts";
import { commandOf, type Program } from "./batch.ts";

/** A controller spends most of a case asleep. The number of jobs does not change a report. */
const CONTROLLER_JOBS = 4;

export async function checkProgram(program: Program, options: CheckOptions = {}): Promise<Report> {
  const jobs = program.target === "controller" ? CONTROLLER_JOBS : undefined;
  const saveDir = join(tmpdir(), "gridassay-trials", "failures");
  return check(program.target, { command: await commandOf(program), jobs, saveDir, ...options });
}

/** Which suite first fails the program, and on what. `deepest` is the last that is tried. */
export async function caughtBy(
  program: Program,
  deepest: "plain" | "thorough",
): Promise<{ suite: "plain" | "thorough"; failure: string } | undefined> {
  for (const suite of deepest === "plain" ? [deepest] : (["plain", "thorough"] as const)) {
    const { failures } = await checkProgram(program, {
      bail: true,
      shrinkRuns: 0,
      thorough: suite === "thorough",
    });
    if (failures[0]) return { suite, failure: `${failures[0].verdict} in ${failures[0].case}` };
  }
  return undefined;
}
