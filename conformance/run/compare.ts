import { InputError } from "../../spec/formats/input-error.ts";
import { planRun } from "../cases/plan.ts";
import { assembleReport, headerOf, resultsOf } from "../report/assemble.ts";
import type { Comparison, ProgramReport, TargetName } from "../report/report.ts";
import { fairTotal } from "../reporters/comparison.ts";
import type { CheckOptions, Progress } from "./options.ts";
import { readPrograms } from "./programs-file.ts";
import { DEFAULT_SEED, runCases } from "./run.ts";
import { Tally } from "./tally.ts";
import { checkScopes, loadTarget, withProfile } from "./targets.ts";

function bestFirst(a: ProgramReport, b: ProgramReport): number {
  const notRun = ({ error }: ProgramReport): number => Number(error !== undefined);
  const cutShort = ({ stopped }: ProgramReport): number => Number(stopped !== undefined);
  return (
    notRun(a) - notRun(b) ||
    fairTotal(b) - fairTotal(a) ||
    cutShort(a) - cutShort(b) ||
    a.summary.failed - b.summary.failed
  );
}

/** Checks each program in turn on the same cases. One at a time, so that their times can be compared. */
export async function compare(
  name: TargetName,
  path: string,
  given: CheckOptions,
  onProgress: (program: string, progress: Progress) => void,
): Promise<Comparison> {
  const shared = withProfile(name, given);
  const { seed = DEFAULT_SEED, profile } = shared;
  const entries = readPrograms(path);
  const target = await loadTarget(name, shared);
  // A faulty option is the host's error, not each program's.
  planRun(target, "check", seed, shared);

  const programs: ProgramReport[] = [];
  for (const entry of entries) {
    if (shared.signal?.aborted) break;
    let options: CheckOptions = { ...shared, onProgress: (progress) => onProgress(entry.name, progress) };
    try {
      options = { ...options, ...entry.convention() };
      checkScopes(name, options);
      const { report, seconds } = await runCases(target, "check", options);
      programs.push({ name: entry.name, seconds, ...report });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const empty = await assembleReport(
        target,
        headerOf(target, "check", seed, options),
        resultsOf(new Tally(), []),
      );
      programs.push({ name: entry.name, seconds: 0, error: error.message, ...empty });
    }
  }
  return {
    format: "gridassay-comparison",
    formatVersion: 1,
    target: name,
    profile,
    seed,
    programs: programs.sort(bestFirst),
  };
}
