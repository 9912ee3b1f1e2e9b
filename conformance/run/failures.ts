import { chosenForShrinking } from "../report/order.ts";
import type { Failure } from "../report/report.ts";
import type { Crew } from "./crew.ts";
import type { CheckOptions } from "./options.ts";
import { runPipeline } from "./pipeline.ts";
import { FailureStore } from "./saved-failure.ts";
import { shrinkFailure } from "./shrink.ts";
import type { Tally } from "./tally.ts";
import type { Target } from "./target.ts";

async function runControls(
  target: Target,
  crew: Crew,
  input: unknown,
  { signal }: CheckOptions,
): Promise<NonNullable<Failure["controls"]>> {
  const results: NonNullable<Failure["controls"]>[number][] = [];
  await runPipeline(crew, {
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
  crew: Crew,
  tally: Tally,
  options: CheckOptions,
): Promise<Failure[]> {
  const { fuzzing } = target;
  const store = new FailureStore(target, options);
  const tags = new Map(tally.cases.map(({ id, rules }) => [id, rules]));
  const failures = tally.failures.map((failed): Failure => {
    return { case: failed.id, rules: tags.get(failed.id) ?? [], ...store.save(failed.id, failed) };
  });

  const runs = options.shrinkRuns ?? fuzzing?.shrinkRuns ?? 0;
  const patience = Math.min(crew.timeout, Math.max(1, 10 * tally.slowestPass));
  const everythingTimesOut = tally.timeouts > 0 && tally.timeouts === tally.done - tally.counts.skipped;
  let tooSlow = everythingTimesOut;
  for (const failure of chosenForShrinking(failures)) {
    const index = failures.indexOf(failure);
    const failed = tally.failures[index];
    if (!failed || !fuzzing || runs === 0 || options.signal?.aborted) break;
    const budget = {
      runs,
      patience: failure.verdict === "timeout" ? patience : crew.timeout,
      signal: options.signal,
    };
    const { smallest, outcome } = tooSlow
      ? ({ smallest: failed, outcome: "slow" } as const)
      : await shrinkFailure(target, fuzzing, crew, failed, budget);
    const controls =
      outcome === "minimal" || outcome === "budget"
        ? await runControls(target, crew, smallest.input, options)
        : [];
    if (options.signal?.aborted) break;
    tooSlow = outcome === "slow";
    const { case: id, rules, ...original } = failure;
    const shrunk = store.save(id, smallest, true);
    failures[index] = {
      case: id,
      rules,
      ...shrunk,
      shrinking: outcome,
      ...(controls.length > 0 && { controls }),
      ...(smallest !== failed && { original }),
    };
  }
  return failures;
}
