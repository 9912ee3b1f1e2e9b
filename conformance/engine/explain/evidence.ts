import { fromFlags } from "../../contract/option.ts";
import type { Failure } from "../../contract/report.ts";
import type { Case } from "../../contract/target.ts";
import { isLarge, type Target } from "../../contract/target.ts";
import { VERSION } from "../../system/package.ts";
import { generatedCases, isGeneratedId } from "../plan/generated.ts";
import { smallestFirst, unshrunk } from "../report/order.ts";
import type { Header, Results } from "../report/results.ts";

const MOST_FAILURES_COMPARED = 60;
const MOST_GENERATED_PASSES = 200;

/** A large case that has shrunk to this size costs the models no more than any other. */
const SMALL_ENOUGH = 100;

/** An input that the program was seen on. It passed unless there is a `failure`. */
export interface Sample extends Pick<Case, "input" | "expected"> {
  readonly large: boolean;
  readonly failure?: Failure;
}

export interface Evidence {
  readonly passes: readonly Sample[];
  /** An even sample of the failures, and all that were shrunk. */
  readonly failures: readonly Sample[];
  /** How many failures each one in the sample stands for. */
  readonly weight: number;
}

function passesOf(target: Target, header: Header, { cases }: Results): Sample[] {
  // Another version's ids may stand for other inputs.
  if (header.mode === "replay" || header.version !== VERSION) return [];
  const passed = new Set(
    cases.filter(({ status }) => status === "passed" || status === "unexpected-pass").map(({ id }) => id),
  );
  const exhaustive = fromFlags(target.options, header.flags).exhaustive === true;
  const generated = [
    ...generatedCases(target, { seed: header.seed, runs: MOST_GENERATED_PASSES, exhaustive }),
  ];
  return [...(header.mode === "check" ? target.cases() : []), ...generated]
    .filter(({ id }) => passed.has(id))
    .map((named) => ({
      input: named.input,
      expected: "expected" in named ? named.expected : target.expect(named.input),
      large: isLarge(named.id),
    }));
}

/** Rebuilds the inputs behind a run's results. A report is all it takes, so merged shards diagnose as one run. */
export async function gatherEvidence(target: Target, header: Header, results: Results): Promise<Evidence> {
  const comparable = results.failures.filter(
    ({ verdict }) => verdict === "wrong-answer" || verdict === "crash",
  );
  const asRun = comparable.map(unshrunk).sort(smallestFirst);
  const isCompared = (failure: Failure): boolean =>
    header.mode !== "check" ||
    !isGeneratedId(failure.case) ||
    Number(failure.case.split("/").at(-1)) <= MOST_GENERATED_PASSES;
  const pool = asRun.some(isCompared) ? asRun.filter(isCompared) : asRun;
  const stride = Math.max(1, Math.ceil(pool.length / MOST_FAILURES_COMPARED));
  const sample = [
    ...pool.filter((_, index) => index % stride === 0),
    ...comparable.filter(({ original }) => original).sort(smallestFirst),
  ];
  const failures: Sample[] = [];
  for (const failure of sample) {
    const input = await target.restore(failure, `the failure ${failure.case}`);
    const large = isLarge(failure.case) && failure.size > SMALL_ENOUGH;
    failures.push({ input, expected: target.expect(input), large, failure });
  }
  return { passes: passesOf(target, header, results), failures, weight: stride };
}
