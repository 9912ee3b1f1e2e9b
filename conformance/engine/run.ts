import { InputError } from "../../spec/formats/input-error.ts";
import type { Options } from "../contract/options.ts";
import type { Report } from "../contract/report.ts";
import type { Target } from "../contract/target.ts";
import { settleFailures } from "./explain/failures.ts";
import { type PlannedCase, planRun } from "./plan/plan.ts";
import { assembleReport, headerOf, resultsOf } from "./report/assemble.ts";
import { runPipeline } from "./run/pipeline.ts";
import { type Job, WorkerPool } from "./run/pool.ts";
import { MOST_FAILURES, Tally } from "./run/tally.ts";

/** Why there is no point in going on, if so. It depends on the results in order alone, never on the jobs. */
function reasonToStop(tally: Tally, timeout: number, { bail }: Options): string | undefined {
  const { failed, passed } = tally.counts;
  if (bail && failed > 0) return "stopped at the first failure";
  if (failed >= MOST_FAILURES) return `stopped after ${MOST_FAILURES} failures`;
  // About a minute of waiting, or less for a program that has yet to pass a case.
  const affordable = passed === 0 ? 4 : Math.min(50, Math.max(8, 60 / timeout));
  return tally.timeouts >= affordable ? `stopped after ${tally.timeouts} time-outs` : undefined;
}

function* until(deadline: number, cases: Iterator<PlannedCase>): Generator<PlannedCase> {
  for (let next = cases.next(); !next.done; next = cases.next()) {
    yield next.value;
    if (performance.now() >= deadline) return;
  }
}

export interface Run {
  readonly report: Report;
  /** Wall time for the cases, without shrinking and diagnosis. */
  readonly seconds: number;
}

export async function runCases(target: Target, mode: "check" | "fuzz", options: Options): Promise<Run> {
  const { signal, time = Number.POSITIVE_INFINITY } = options;
  const { cases, total, notes, coverage } = planRun(target, mode, options);
  const pool = new WorkerPool(target, options);
  const tally = new Tally();
  const started = performance.now();
  let stopped: string | undefined;
  try {
    await runPipeline(pool, {
      items: until(started + 1000 * time, cases),
      work: async ({ build, expected, leftOut }: PlannedCase, job: Job) =>
        leftOut ? { input: undefined, skipped: "left out by --skip", seconds: 0 } : job(build(), expected),
      accept(planned, result) {
        tally.add(planned, result);
        options.onProgress?.({ done: tally.done, failed: tally.counts.failed, total });
        stopped = tally.done === total ? undefined : reasonToStop(tally, pool.timeout, options);
        return stopped !== undefined;
      },
      signal,
      haltOnStop: true,
    });
    const seconds = (performance.now() - started) / 1000;
    await pool.close();
    // One shard of many may well be empty. Whether the whole run is shows when they are merged.
    if (tally.done === tally.counts.skipped && !signal?.aborted && !options.shard) {
      throw new InputError(mode, "no case was run, so nothing can be said about the program");
    }
    const failures = await settleFailures(target, pool, tally, options);
    const header = {
      ...headerOf(target, mode, options, stopped),
      ...(tally.done < (total ?? 0) && { planned: total }),
      ...(coverage && { coverage }),
      ...(notes.length > 0 && { notes }),
    };
    return { report: await assembleReport(target, header, resultsOf(tally, failures)), seconds };
  } finally {
    await pool.close();
  }
}
