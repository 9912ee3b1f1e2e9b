import type { Explainer } from "../../contract/explainer.ts";
import { toFlags } from "../../contract/option.ts";
import type { Options } from "../../contract/options.ts";
import type { Target } from "../../contract/target.ts";
import { shellLine } from "../../system/command.ts";
import { findConvention } from "../detect.ts";
import { type Failed, WorkerPool } from "../run/pool.ts";
import type { Tally } from "../run/tally.ts";
import { commandLine } from "../saved-failure.ts";
import type { Cause } from "./cause.ts";
import { symptomOf } from "./symptoms.ts";

/** A program that is called wrongly can still pass by luck, as on a square grid or with an answer of nothing. */
const MOST_PASSING = 0.75;

/** How many failures of each symptom are run again. */
const SAMPLE = 6;

/** The failures whose symptom is no matter of the convention: most fail in the very same way under this one. */
async function unchangedUnder(
  options: Options,
  target: Target,
  explainer: Explainer,
  failures: ReadonlyMap<string, Failed>,
): Promise<Map<string, Failed>> {
  const titled = [...failures].map(([id, failed]) => ({
    id,
    failed,
    title: symptomOf(explainer, failed).title,
  }));
  const titles = [...new Set(titled.map(({ title }) => title))].slice(0, SAMPLE);
  const pool = new WorkerPool(target, options);
  const unchanged = new Set<string>();
  try {
    for (const title of titles) {
      const sample = titled
        .filter((each) => each.title === title)
        .slice(0, SAMPLE)
        .map(({ failed }) => failed);
      let same = 0;
      for (const { input, fault } of options.signal?.aborted ? [] : sample)
        same += Number((await pool.job(0)(input)).fault?.fingerprint === fault.fingerprint);
      if (2 * same > sample.length) unchanged.add(title);
    }
  } finally {
    await pool.close();
  }
  return new Map(titled.filter(({ title }) => unchanged.has(title)).map(({ id, failed }) => [id, failed]));
}

/** If many cases fail, and the program works when it is called in another way: that way, for each failure that it mends. */
export async function conventionCauses(
  target: Target,
  explainer: Explainer,
  tally: Tally,
  options: Options,
): Promise<Map<string, Cause>> {
  const { passed, failed } = tally.counts;
  const mayBeWrong = options.bail || passed <= MOST_PASSING * (passed + failed);
  const found = mayBeWrong && !options.detect ? await findConvention(target, options) : undefined;
  if (!found) return new Map();
  const unchanged = await unchangedUnder(found, target, explainer, tally.failures);
  const mended = [...tally.failures].filter(([id]) => !unchanged.has(id));
  const [smallest] = mended.toSorted(([, a], [, b]) => target.size(a.input) - target.size(b.input));
  if (!smallest) return new Map();
  const [added, dropped] = [differing(target, found, options), differing(target, options, found)];
  const how =
    added.length > 0
      ? `with ${shellLine(added.flatMap(({ flags }) => flags))}`
      : `without ${shellLine(dropped.flatMap(({ flags }) => flags))}`;
  const meaning = added.map(({ help }) => help).join("; ");
  const summary = `The program is called in the wrong way. It ${unchanged.size > 0 ? "does better" : "answers rightly"} ${how}${meaning && ` (${meaning})`}.`;
  const command = commandLine(target, ["check", target.name], found);
  const cause: Cause = {
    account: { kind: "convention", title: `works ${how}`, summary, command },
    case: smallest[0],
    example: smallest[1],
    details: {},
  };
  return new Map(mended.map(([id]) => [id, cause]));
}

/** The options of `first` that `second` does not share. */
function differing(
  { options: table }: Target,
  first: Options,
  second: Options,
): { flags: string[]; help: string }[] {
  return Object.entries(table).flatMap(([name, option]) => {
    const [own = [], other] = [first, second].map((each) => toFlags({ [name]: option }, each, "program"));
    return own.length > 0 && `${own}` !== `${other}` ? { flags: own, help: option.help } : [];
  });
}
