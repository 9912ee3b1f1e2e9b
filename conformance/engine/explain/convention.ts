import { toFlags } from "../../contract/option.ts";
import type { Options } from "../../contract/options.ts";
import type { Target } from "../../contract/target.ts";
import { shellLine } from "../../system/command.ts";
import { findConvention } from "../detect.ts";
import type { Tally } from "../run/tally.ts";
import { commandLine } from "../saved-failure.ts";
import type { Cause } from "./cause.ts";

/** A program that is called wrongly can still pass by luck, as on a square grid or with an answer of nothing. */
const MOST_PASSING = 0.75;

/** If many cases fail, and the program works when it is called in another way: that way. */
export async function conventionCause(
  target: Target,
  tally: Tally,
  options: Options,
): Promise<Cause | undefined> {
  const { passed, failed } = tally.counts;
  const [smallest] = [...tally.failures].sort(([, a], [, b]) => target.size(a.input) - target.size(b.input));
  const mayBeWrong = options.bail || passed <= MOST_PASSING * (passed + failed);
  const found = smallest && mayBeWrong && !options.detect ? await findConvention(target, options) : undefined;
  if (!found || !smallest) return undefined;
  const [added, dropped] = [differing(target, found, options), differing(target, options, found)];
  const how =
    added.length > 0
      ? `with ${shellLine(added.flatMap(({ flags }) => flags))}`
      : `without ${shellLine(dropped.flatMap(({ flags }) => flags))}`;
  const meaning = added.map(({ help }) => help).join("; ");
  const summary = `The program is called in the wrong way. It answers rightly ${how}${meaning && ` (${meaning})`}.`;
  const command = commandLine(target, ["check", target.name], found);
  return {
    account: { kind: "convention", title: `works ${how}`, summary, command },
    case: smallest[0],
    example: smallest[1],
    details: {},
  };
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
