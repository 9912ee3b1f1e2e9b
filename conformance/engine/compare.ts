import { InputError } from "../../spec/formats/input-error.ts";
import type { Options, Progress } from "../contract/options.ts";
import { DEFAULT_SEED } from "../contract/options.ts";
import { bestFirst } from "../contract/ranking.ts";
import type { Comparison, ProgramReport } from "../contract/report.ts";
import type { Target } from "../contract/target.ts";
import { planRun } from "./plan/plan.ts";
import { readPrograms } from "./programs-file.ts";
import { assembleReport, headerOf, resultsOf } from "./report/assemble.ts";
import { Tally } from "./run/tally.ts";
import { runCases } from "./run.ts";

/** Checks each program in turn on the same cases. One at a time, so that their times can be compared. */
export async function compare(
  target: Target,
  path: string,
  shared: Options,
  onProgress: (program: string, progress: Progress) => void,
): Promise<Comparison> {
  const entries = readPrograms(path, target);
  // A faulty option is the host's error, not each program's.
  planRun(target, "check", shared);

  const programs: ProgramReport[] = [];
  for (const entry of entries) {
    if (shared.signal?.aborted) break;
    let options: Options = { ...shared, onProgress: (progress) => onProgress(entry.name, progress) };
    try {
      options = { ...options, ...entry.options() };
      const { report, seconds } = await runCases(target, "check", options);
      programs.push({ name: entry.name, seconds, ...report });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const header = headerOf(target, "check", options);
      const empty = await assembleReport(target, header, resultsOf(new Tally(), []));
      programs.push({ name: entry.name, seconds: 0, error: error.message, ...empty });
    }
  }
  return {
    format: "gridassay-comparison",
    formatVersion: 1,
    target: target.name,
    profile: target.profile,
    seed: shared.seed ?? DEFAULT_SEED,
    programs: bestFirst(programs, target.score),
  };
}
