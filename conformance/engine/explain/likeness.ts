import { ImitatedCrash } from "../../../spec/rule.ts";
import type { Imitation, Target } from "../../contract/target.ts";
import { digest } from "../../system/digest.ts";
import type { Evidence, Sample } from "./evidence.ts";

/** How closely a program follows one misreading. */
export interface Likeness {
  readonly imitation: Imitation<unknown, unknown>;
  /** Failures on which the misreading gives the program's very answer. */
  readonly same: number;
  /** Failures on which it is wrong too, but in another way. */
  readonly alsoWrong: number;
  /** Failures on which it is right. */
  readonly unexplained: number;
  /** Passes on which it would have failed. */
  readonly contradicted: number;
  readonly compared: number;
}

type Counts = Omit<Likeness, "imitation">;
type Tally = { -readonly [Field in keyof Likeness]: Likeness[Field] };

/** The fingerprint of what the misreading does on an input, or undefined if it is right there. */
function faultOf(
  target: Target,
  imitation: Imitation<unknown, unknown>,
  { input, expected }: Sample,
): string | undefined {
  try {
    const fault = target.judge(input, expected, imitation.answer(input));
    return fault && digest(fault.fingerprint);
  } catch (error) {
    if (error instanceof ImitatedCrash) return digest("crash");
    throw error;
  }
}

/** From 0 to 1: how far the inputs that each gets wrong overlap (their cosine), with a like answer counting most. */
export function closeness({ same, alsoWrong, unexplained, contradicted }: Counts, weight: number): number {
  const shared = same + alsoWrong;
  return (same + 0.6 * alsoWrong) / Math.sqrt((shared + unexplained) * (shared + contradicted / weight));
}

export function isMatch({ alsoWrong, unexplained, contradicted }: Counts): boolean {
  return alsoWrong + unexplained + contradicted === 0;
}

/** Adds the small or the large samples to a comparison, for as long as it is worth going on. */
function compare(
  target: Target,
  tally: Tally,
  samples: readonly Sample[],
  large: boolean,
  goesOn: (tally: Tally) => boolean,
): void {
  for (const sample of samples) {
    if (!goesOn(tally)) return;
    if (sample.large !== large) continue;
    const fault = faultOf(target, tally.imitation, sample);
    // A shrunk failure is a second look at its case.
    if (!sample.failure?.original) tally.compared++;
    if (!sample.failure) tally.contradicted += Number(fault !== undefined);
    else if (fault === undefined) tally.unexplained++;
    else if (fault === sample.failure.fingerprint) tally.same++;
    else tally.alsoWrong++;
  }
}

/** The misreadings of a rule that share a failure with the program and come closest to it, the closest first. */
export function closestMisreadings(
  target: Target,
  rule: string,
  { failures, passes, weight }: Evidence,
): Likeness[] {
  const sharesFailure = ({ same, alsoWrong }: Counts): boolean => same + alsoWrong > 0;
  const closestFirst = (a: Counts, b: Counts): number => closeness(b, weight) - closeness(a, weight);
  const nothing = { same: 0, alsoWrong: 0, unexplained: 0, contradicted: 0, compared: 0 };
  const own = target.imitations.filter((imitation) => imitation.rule === rule);
  const tallies = own.map((imitation): Tally => ({ imitation, ...nothing }));
  for (const tally of tallies) compare(target, tally, failures, false, () => true);

  // Passes can only lower a closeness, so a misreading is dropped as soon as it falls behind another.
  const onlyLargeFailures = failures.every(({ large }) => large);
  let best = 0;
  const keepsUp = (tally: Tally): boolean => closeness(tally, weight) >= best;
  const found: Likeness[] = [];
  for (const tally of onlyLargeFailures ? tallies : tallies.filter(sharesFailure).sort(closestFirst)) {
    compare(target, tally, passes, false, onlyLargeFailures ? isMatch : keepsUp);
    // The slow model is run on a large input only for a misreading that nothing else has ruled out.
    compare(target, tally, failures, true, isMatch);
    compare(target, tally, passes, true, isMatch);
    if (!sharesFailure(tally) || !keepsUp(tally)) continue;
    best = closeness(tally, weight);
    found.push(tally);
  }
  return found.sort(closestFirst);
}
