// How evidence is weighed. Nothing here runs a program or a model.
import { type Diagnosis, PROBLEM_KINDS, type Problem } from "../../contract/report.ts";

/** How a misreading did on the inputs that it gets wrong. */
export interface Fit {
  /** The program gave the very same answer. */
  readonly same: number;
  /** The program failed too, but in another way. */
  readonly different: number;
  /** The program passed. */
  readonly contradicted: number;
}

/** So many like answers, with none unlike, are no accident. */
const MATCHING_ANSWERS = 8;

/**
 * `match`: the program answers like the misreading wherever that is wrong. `partial`: on three such inputs in four,
 * as it does when another bug interferes, and it passes hardly any. Otherwise the misreading is not the cause.
 */
export function basisOf({ same, different, contradicted }: Fit): Diagnosis["basis"] | undefined {
  if (different + contradicted === 0)
    return same >= MATCHING_ANSWERS ? "match" : same >= 3 ? "partial" : undefined;
  return same >= MATCHING_ANSWERS && same >= 3 * different && same >= 20 * contradicted
    ? "partial"
    : undefined;
}

/** The misreadings that may be the cause: the one that predicts the most answers, less those it gets wrong, first. */
export function rankFits<Entry extends Fit>(fits: readonly Entry[]): Entry[] {
  const merit = ({ same, different, contradicted }: Fit): number => same - different - 3 * contradicted;
  return fits.filter(basisOf).sort((a, b) => merit(b) - merit(a));
}

/** How the cases fall on the two sides of the value that one measure has in a smallest failure. */
export interface Split {
  readonly failedBelow: number;
  readonly passedBelow: number;
  readonly failedAbove: number;
  readonly passedAbove: number;
  /** A variant of the smallest failure fails with less of this measure. */
  readonly refuted: boolean;
  /** A variant of it passes with as much, so this measure is not enough by itself. */
  readonly insufficient: boolean;
  /** A power of two or of ten lies between the two sides, as the size of a buffer or of an integer would. */
  readonly isRound: boolean;
}

/**
 * The measure at which a bug begins: the one whose split sorts the cases best, by the harmonic mean of the share of
 * failures that lie above it and the share of cases above it that fail. At least `leastShare` of those must.
 * That counts double for a round number, and half for a measure that is not enough by itself.
 */
export function bestSplit<Entry extends Split>(
  splits: readonly Entry[],
  leastShare: number,
): Entry | undefined {
  const score = ({ failedAbove, failedBelow, passedAbove, insufficient, isRound }: Split): number =>
    ((insufficient ? 1 : 2) * (isRound ? 2 : 1) * failedAbove) /
    (2 * failedAbove + failedBelow + passedAbove);
  return splits
    .filter(({ refuted, passedBelow, failedAbove, passedAbove }) => {
      return !refuted && passedBelow > 0 && failedAbove >= leastShare * (failedAbove + passedAbove);
    })
    .sort((a, b) => score(b) - score(a))[0];
}

/** A pattern that is no matter of size can need this many rows or columns. */
export const MODEST = 30;

/** What is no rule's fault comes first, since it can hide the rest. Then whatever explains the most failures. */
export function firstToFix(a: Problem, b: Problem): number {
  const stage = ({ kind }: Problem): number =>
    Math.min(PROBLEM_KINDS.indexOf(kind), PROBLEM_KINDS.indexOf("rule"));
  const isVague = ({ kind, threshold }: Problem): number =>
    Number(kind === "unexplained" || (kind === "size" && (threshold?.from ?? Infinity) <= MODEST));
  return (
    stage(a) - stage(b) ||
    isVague(a) - isVague(b) ||
    b.explains - a.explains ||
    Number(a.title > b.title) - Number(a.title < b.title)
  );
}

/** Whether two accounts are, as far as can be told, of one bug that was met twice. */
export function isSameProblem(a: Omit<Problem, "explains">, b: Omit<Problem, "explains">): boolean {
  if (a.kind !== b.kind) return false;
  if (a.kind === "size")
    return a.threshold?.measure === b.threshold?.measure || a.threshold?.from === b.threshold?.from;
  if (a.kind !== "rule") return a.title === b.title && a.rule === b.rule;
  // What a title has in brackets is only its example.
  if (a.title.split(" (")[0] === b.title.split(" (")[0]) return a.rule === b.rule;
  // A misreading that fits only in part is one side of a wider bug in its rule.
  return a.rule === b.rule && (a.basis === "partial" || b.basis === "partial");
}
