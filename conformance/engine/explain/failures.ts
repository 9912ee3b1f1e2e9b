import type { Options } from "../../contract/options.ts";
import type { Failure } from "../../contract/report.ts";
import type { Target } from "../../contract/target.ts";
import { chosenForShrinking } from "../report/order.ts";
import { runInputs } from "../run/pipeline.ts";
import type { Failed, Result, WorkerPool } from "../run/pool.ts";
import type { Tally } from "../run/tally.ts";
import { failureOf, replayCommand, saveFailure, saveFolder } from "../saved-failure.ts";
import { shrinkFailure } from "./shrink.ts";

/** Saves every failure of a run, and shrinks the few smallest that differ in kind. */
export async function settleFailures(
  target: Target,
  pool: WorkerPool,
  tally: Tally,
  options: Options,
): Promise<Failure[]> {
  const [{ fuzzing }, { signal }] = [target, options];
  const tags = new Map(tally.cases.map(({ id, rules }) => [id, rules]));
  function saved(id: string, failed: Failed, withFolder = false): Failure {
    const path = saveFailure(target, id, failed, options);
    const failure = failureOf(target, id, tags.get(id) ?? [], failed, replayCommand(target, path, options));
    return withFolder ? { ...failure, folder: saveFolder(target, failed.input, path) } : failure;
  }
  const failures = [...tally.failures].map(([id, failed]) =>
    saved(id, failed, target.runsInFolder && !fuzzing),
  );

  const runs = options.shrinkRuns ?? target.defaults.shrinkRuns ?? 0;
  const patience = Math.min(pool.timeout, Math.max(1, 10 * tally.slowestPass));
  const everythingTimesOut = tally.timeouts > 0 && tally.timeouts === tally.done - tally.counts.skipped;
  let tooSlow = everythingTimesOut;
  for (const failure of chosenForShrinking(failures)) {
    const index = failures.indexOf(failure);
    const failed = tally.failures.get(failure.case);
    if (!failed || !fuzzing || runs === 0 || signal?.aborted) break;
    const budget = { runs, patience: failure.verdict === "timeout" ? patience : pool.timeout, signal };
    const { smallest, outcome } = tooSlow
      ? ({ smallest: failed, outcome: "slow" } as const)
      : await shrinkFailure(target, fuzzing, pool, failed, budget);
    const variants =
      outcome === "minimal" || outcome === "budget" ? (fuzzing.controls?.(smallest.input) ?? []) : [];
    const results: Result[] = [];
    await runInputs(
      pool,
      variants.map(({ input }) => input),
      (result) => !results.push(result),
      { signal },
    );
    const controls = variants.flatMap(({ rules, change }, place) =>
      results[place]?.skipped ? [] : { rules, change, fails: results[place]?.fault !== undefined },
    );
    if (signal?.aborted) break;
    tooSlow = outcome === "slow";
    const { case: id, rules: _rules, ...original } = failure;
    failures[index] = {
      ...saved(id, smallest, target.runsInFolder),
      shrinking: outcome,
      ...(controls.length > 0 && { controls }),
      ...(smallest !== failed && { original }),
    };
  }
  return failures;
}
