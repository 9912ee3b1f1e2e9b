import type { ShrinkOutcome } from "../../contract/report.ts";
import type { Fuzzing, Target } from "../../contract/target.ts";
import { runInputs } from "../run/pipeline.ts";
import type { Failed, Result, WorkerPool } from "../run/pool.ts";

/** The time that shrinking one failure may take before the program is called slow. */
const SHRINK_SECONDS = 30;

/** Each time-out costs its full wait, so few are spent. */
const MOST_TIMEOUTS = 6;

/** The smallest inputs of all are tried too: a greedy descent can end far from them. */
const SMALLEST_TRIED = 150;

export interface ShrinkBudget {
  readonly runs: number;
  /** A wait after which a candidate counts as timed out. The result is confirmed with the full time-out. */
  readonly patience: number;
  readonly signal?: AbortSignal;
}

function* smallestBelow(target: Target, fuzzing: Fuzzing<unknown>, size: number): Generator<unknown> {
  let count = 0;
  for (const input of fuzzing.smallest()) {
    if (target.size(input) * 1.5 >= size || ++count > SMALLEST_TRIED) return;
    yield input;
  }
}

/** Makes a failing input smaller, against the real program, for as long as the verdict stays the same. */
export async function shrinkFailure(
  target: Target,
  fuzzing: Fuzzing<unknown>,
  pool: WorkerPool,
  original: Failed,
  budget: ShrinkBudget,
): Promise<{ smallest: Failed; outcome: ShrinkOutcome }> {
  const { verdict } = original.fault;
  const deadline = performance.now() + 1000 * SHRINK_SECONDS;
  const tried = new Set([JSON.stringify(original.input)]);
  let timeouts = 0;
  let outcome: ShrinkOutcome = "minimal";

  async function failsAgain(input: unknown, times: number): Promise<Failed | undefined> {
    const results: Result[] = [];
    for (let time = 0; time < times && !budget.signal?.aborted; time++) {
      await pool.close();
      const keep = (result: Result): boolean => results.push(result) > 0;
      await runInputs(pool, [input], keep, { signal: budget.signal });
      if (results[time]?.fault?.verdict !== verdict) return undefined;
    }
    const last = results.at(-1);
    return last?.fault && { ...last, fault: last.fault };
  }

  async function firstFailing(candidates: Iterable<unknown>): Promise<Failed | undefined> {
    let found: Failed | undefined;
    const offered = new Set<string>();
    function* fresh(): Generator<unknown> {
      for (const input of candidates) {
        const key = JSON.stringify(input);
        if (tried.has(key) || offered.has(key)) continue;
        offered.add(key);
        yield input;
      }
    }
    function accept({ fault, ...result }: Result): boolean {
      tried.add(JSON.stringify(result.input));
      if (fault?.verdict === verdict) found ??= { ...result, fault };
      if (fault?.verdict === "timeout") timeouts++;
      if (tried.size > budget.runs) outcome = "budget";
      if (timeouts >= MOST_TIMEOUTS || performance.now() > deadline) outcome = "slow";
      return found !== undefined || outcome !== "minimal";
    }
    await runInputs(pool, fresh(), accept, { signal: budget.signal, seconds: budget.patience });
    return found;
  }

  // A time-out is not run again merely to see it repeat: the confirmation at the end does that.
  if (verdict !== "timeout" && !(await failsAgain(original.input, 2)))
    return { smallest: original, outcome: "unsteady" };
  let smallest = original;
  while (outcome === "minimal" && !budget.signal?.aborted) {
    const smaller =
      (await firstFailing(fuzzing.shrink(smallest.input))) ??
      (outcome === "minimal"
        ? await firstFailing(smallestBelow(target, fuzzing, target.size(smallest.input)))
        : undefined);
    if (!smaller) break;
    smallest = smaller;
  }
  if (smallest === original) return { smallest, outcome };
  const confirmed = await failsAgain(smallest.input, verdict === "timeout" ? 1 : 2);
  if (confirmed) return { smallest: confirmed, outcome };
  return { smallest: original, outcome: verdict === "timeout" ? "slow" : "unsteady" };
}
