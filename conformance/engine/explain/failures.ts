import type { Options } from "../../contract/options.ts";
import type { Failure } from "../../contract/report.ts";
import type { Target } from "../../contract/target.ts";
import { chosenForShrinking } from "../report/order.ts";
import { runPipeline } from "../run/pipeline.ts";
import type { WorkerPool } from "../run/pool.ts";
import type { Tally } from "../run/tally.ts";
import { FailureStore } from "../saved-failure.ts";
import { shrinkFailure } from "./shrink.ts";

async function runControls(
  target: Target,
  pool: WorkerPool,
  input: unknown,
  { signal }: Options,
): Promise<NonNullable<Failure["controls"]>> {
  const results: NonNullable<Failure["controls"]>[number][] = [];
  await runPipeline(pool, {
    items: (target.fuzzing?.controls?.(input) ?? []).values(),
    work: (control, job) => job(control.input, target.expect(control.input)),
    accept({ rules, change }, { fault, skipped }) {
      if (!skipped) results.push({ rules, change, fails: fault !== undefined });
      return false;
    },
    signal,
    haltOnStop: false,
  });
  return results;
}

/** Saves every failure of a run, and shrinks the few smallest that differ in kind. */
export async function settleFailures(
  target: Target,
  pool: WorkerPool,
  tally: Tally,
  options: Options,
): Promise<Failure[]> {
  const { fuzzing } = target;
  const store = new FailureStore(target, options);
  const tags = new Map(tally.cases.map(({ id, rules }) => [id, rules]));
  const failures = [...tally.failures].map(([id, failed]) => store.save(id, tags.get(id) ?? [], failed));

  const runs = options.shrinkRuns ?? target.defaults.shrinkRuns ?? 0;
  const patience = Math.min(pool.timeout, Math.max(1, 10 * tally.slowestPass));
  const everythingTimesOut = tally.timeouts > 0 && tally.timeouts === tally.done - tally.counts.skipped;
  let tooSlow = everythingTimesOut;
  for (const failure of chosenForShrinking(failures)) {
    const index = failures.indexOf(failure);
    const failed = tally.failures.get(failure.case);
    if (!failed || !fuzzing || runs === 0 || options.signal?.aborted) break;
    const budget = {
      runs,
      patience: failure.verdict === "timeout" ? patience : pool.timeout,
      signal: options.signal,
    };
    const { smallest, outcome } = tooSlow
      ? ({ smallest: failed, outcome: "slow" } as const)
      : await shrinkFailure(target, fuzzing, pool, failed, budget);
    const controls =
      outcome === "minimal" || outcome === "budget"
        ? await runControls(target, pool, smallest.input, options)
        : [];
    if (options.signal?.aborted) break;
    tooSlow = outcome === "slow";
    const { case: id, rules, ...original } = failure;
    const shrunk = store.save(id, rules, smallest, true);
    failures[index] = {
      ...shrunk,
      shrinking: outcome,
      ...(controls.length > 0 && { controls }),
      ...(smallest !== failed && { original }),
    };
  }
  return failures;
}
