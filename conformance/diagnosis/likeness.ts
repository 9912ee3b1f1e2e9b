import { ImitatedCrash } from "../../spec/rule.ts";
import { digest } from "../run/digest.ts";
import type { Imitation, Target } from "../run/target.ts";
import type { Evidence, Sighting } from "./evidence.ts";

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

/** The fingerprint of what the misreading does on an input, or undefined if it is right there. */
function faultOf(
  target: Target,
  imitation: Imitation<unknown, unknown>,
  { input, expected }: Sighting,
): string | undefined {
  try {
    const fault = target.judge(input, expected, imitation.answer(input));
    return fault && digest(fault.fingerprint);
  } catch (error) {
    if (error instanceof ImitatedCrash) return digest("crash");
    throw error;
  }
}

/** Compares a program with a misreading. Undefined if the two are never wrong on the same input. */
export function likenessOf(
  target: Target,
  imitation: Imitation<unknown, unknown>,
  evidence: Evidence,
): Likeness | undefined {
  const counts = { same: 0, alsoWrong: 0, unexplained: 0, contradicted: 0, compared: 0 };
  const fits = (): boolean => counts.alsoWrong + counts.unexplained + counts.contradicted === 0;
  const compare = (sightings: readonly Sighting[], large: boolean, onlyWhileItFits: boolean): void => {
    for (const sighting of sightings) {
      if (onlyWhileItFits && !fits()) return;
      if (sighting.large !== large) continue;
      const fault = faultOf(target, imitation, sighting);
      // A shrunk failure is a second sighting of its case.
      if (!sighting.failure?.original) counts.compared++;
      if (!sighting.failure) counts.contradicted += Number(fault !== undefined);
      else if (fault === undefined) counts.unexplained++;
      else if (fault === sighting.failure.fingerprint) counts.same++;
      else counts.alsoWrong++;
    }
  };

  compare(evidence.failures, false, false);
  const onlyLargeFailures = evidence.failures.every(({ large }) => large);
  if (!onlyLargeFailures && counts.same + counts.alsoWrong === 0) return undefined;
  compare(evidence.passes, false, onlyLargeFailures);
  // The slow model is run on a large input only for a misreading that nothing else has ruled out.
  compare(evidence.failures, true, true);
  compare(evidence.passes, true, true);
  return counts.same + counts.alsoWrong > 0 ? { imitation, ...counts } : undefined;
}
