import { counted } from "../../contract/text/wording.ts";
import type { Failed, Result } from "../run/pool.ts";
import type { Experiments } from "./experiments.ts";
import type { Account } from "./symptoms.ts";

/** How many of the latest earlier inputs are tried one by one. */
const SINGLES_TRIED = 12;

const RANDOM: Account = {
  kind: "unsteady",
  title: "is not deterministic",
  summary:
    "The program is not deterministic: it failed on an input, and then did not fail in that way on the same input. " +
    "Look for randomness, memory that is never set, or a file left by an earlier run.",
};

/** The fewest of the earlier inputs after which the failure comes back in a new process. */
async function shortestHistory(
  experiments: Experiments,
  { input, after = [] }: Failed,
): Promise<Failed | undefined> {
  const lengths = Array.from({ length: Math.ceil(Math.log2(after.length)) }, (_, power) => 2 << power);
  const histories = [
    ...after
      .slice(-SINGLES_TRIED)
      .map((earlier) => [earlier])
      .reverse(),
    ...lengths.map((length) => after.slice(-length)),
  ];
  for (const history of histories) {
    const result = await experiments.repeat(input, history);
    if (result?.fault) return { ...result, fault: result.fault, after: history };
  }
  return undefined;
}

/** If a new process does not fail in the same way on this input: why not, and the failure that shows it. */
export async function findUnsteadiness(
  experiments: Experiments,
  failed: Failed,
  isSame: (result: Result) => boolean,
): Promise<{ account: Account; example: Failed; after?: readonly unknown[] } | undefined> {
  const again = await experiments.repeat(failed.input);
  if (!again || isSame(again)) return undefined;
  const example =
    failed.after?.length && !again.fault ? await shortestHistory(experiments, failed) : undefined;
  // A random program can fail after any history, so the two results have to come a second time.
  const isState =
    example &&
    !(await experiments.repeat(failed.input))?.fault &&
    (await experiments.repeat(failed.input, example.after))?.fault;
  if (!isState) return { account: RANDOM, example: failed };
  const earlier = counted(example.after?.length ?? 0, "other case");
  const summary =
    `The program keeps state between cases: a new process gets this input right, but fails on it after ${earlier}. ` +
    "Look for a global, a static or a default argument that is not reset.";
  return {
    account: { kind: "unsteady", title: "keeps state between cases", summary },
    example,
    after: example.after,
  };
}
