import type { Blame, Explainer, Inquiry } from "../../contract/explainer.ts";
import type { ShrinkOutcome } from "../../contract/report.ts";
import type { Target } from "../../contract/target.ts";
import type { Failed, Result } from "../run/pool.ts";
import { hasFailed } from "../run/worker.ts";
import type { Catalogue, Suspect } from "./catalogue.ts";
import type { Cause } from "./cause.ts";
import type { Experiments } from "./experiments.ts";
import { basisOf } from "./ranking.ts";
import type { Account } from "./symptoms.ts";
import { symptomOf } from "./symptoms.ts";
import { describeThreshold, findThreshold, titleOf } from "./threshold.ts";

/** All that is at hand for explaining one program's failures. */
export interface Investigation {
  readonly target: Target;
  readonly explainer: Explainer;
  readonly experiments: Experiments;
  readonly catalogue: Catalogue;
  /** Inputs that the run did not have, to check a claim on. */
  readonly fresh: readonly unknown[];
}

export interface Example {
  readonly case: string;
  readonly symptom: Account;
  readonly smallest: Failed;
  readonly outcome: ShrinkOutcome | undefined;
  /** The cases that pass, or have this symptom and no known cause; and what was tried in shrinking. */
  readonly cases: readonly Result[];
  readonly tried: readonly Result[];
}

/** Whether a variant of a failure fails too. One with the right answer in a wrong form shows another problem, if any. */
function failsLike(explainer: Explainer, example: Failed, result: Result): boolean {
  const isForm = (failed: Failed): boolean => symptomOf(explainer, failed).kind === "output-form";
  return hasFailed(result) && isForm(result) === isForm(example);
}

export function inquiryInto(
  example: Failed,
  explainer: Explainer,
  experiments: Experiments,
): Inquiry<unknown> {
  const fails = (other: unknown): Promise<boolean | undefined> =>
    experiments.ask(other).then((result) => result && failsLike(explainer, example, result));
  return { input: example.input, fault: example.fault, fails };
}

function describeSuspect(
  noun: string,
  suspect: Suspect,
): Pick<Account, "rule" | "basis" | "title" | "summary"> {
  const [{ rule, summary: title }, basis] = [suspect.misreading, basisOf(suspect)];
  const summary =
    basis === "match"
      ? `Your ${noun} probably ${title}. It gives the same wrong answers as one that does, on every input compared.`
      : `It may be that your ${noun} ${title}. It gives the same wrong answers as one that does, on most inputs compared.`;
  return { rule, basis, title, summary };
}

/** Where misreadings of several rules fit equally well, only the experiments can choose between them. */
function chooseSuspect(suspects: readonly Suspect[], blame: Blame | undefined): Suspect | undefined {
  const [best] = suspects;
  const equals = suspects.filter(
    ({ same, different }) => same === best?.same && different === best.different,
  );
  return equals.find(({ misreading }) => misreading.rule === blame?.rule) ?? best;
}

/** Says what a smallest failure is due to: a size, a known misreading, or whatever else experiments point to. */
export async function investigate(investigation: Investigation, example: Example): Promise<Cause> {
  const { target, explainer, experiments, catalogue, fresh } = investigation;
  const { symptom, smallest, outcome, cases, tried } = example;
  const isWrongAnswer = symptom.kind === "unexplained";
  const isCheap = (outcome === "minimal" || outcome === "budget") && experiments.costOf(smallest.input) < 20;
  const variants = isCheap && symptom.kind !== "timeout" ? (explainer.variants?.(smallest.input) ?? []) : [];
  await experiments.run(variants.map(({ input }) => input));
  const answered = variants.flatMap((variant) => {
    const result = experiments.recall(variant.input);
    return result && !result.skipped ? { ...variant, result } : [];
  });
  const controls = answered.map(({ rules, change, result }) => ({
    rules,
    change,
    fails: failsLike(explainer, smallest, result),
  }));
  const base = {
    case: example.case,
    example: smallest,
    details: { ...(outcome && { shrinking: outcome }), ...(controls.length > 0 && { controls }) },
  };

  const threshold = findThreshold(target, explainer, {
    example: smallest.input,
    isMinimal: outcome === "minimal",
    variants: answered.map(({ result }) => result),
    cases,
    tried,
  });
  const isComparable = isWrongAnswer || symptom.kind === "crash";
  const suspects = isComparable ? await catalogue.suspects(smallest, experiments, fresh) : [];
  const blame =
    isWrongAnswer && !threshold
      ? await explainer.blame(inquiryInto(smallest, explainer, experiments))
      : undefined;
  const suspect = chooseSuspect(suspects, blame);
  const known = suspect && describeSuspect(target.noun, suspect);
  const also = known?.basis === "match" ? ` ${known.summary}` : "";

  if (threshold) {
    const start = { measure: threshold.measure.name, from: threshold.from, passesAt: threshold.passesAt };
    const sentence = describeThreshold(threshold) + also;
    const account: Account = isWrongAnswer
      ? { kind: "size", title: titleOf(threshold), summary: sentence }
      : { ...symptom, summary: `${symptom.summary.replace(/\.?$/, ".")} ${sentence}` };
    return { ...base, account: { ...account, threshold: start }, threshold };
  }
  if (!isWrongAnswer) {
    // A crash that goes away with what one rule is about is in the code for that rule.
    const [cure] =
      symptom.kind === "crash" ? controls.filter(({ fails, rules }) => !fails && rules.length === 1) : [];
    const named =
      known?.basis === "match"
        ? { rule: known.rule, basis: known.basis }
        : cure && ({ rule: cure.rules[0], basis: "evidence" } as const);
    return {
      ...base,
      account: { ...symptom, ...named, summary: symptom.summary.replace(/(?<!\.)$/, also && ".") + also },
    };
  }
  if (known) return { ...base, account: { kind: "rule", ...known }, misreading: suspect.misreading };
  const { rule, title = symptom.title, evidence } = blame ?? {};
  const summary = [`Your ${target.noun} ${title}.`, evidence].filter(Boolean).join(" ");
  return {
    ...base,
    account: rule
      ? { kind: "rule", rule, basis: "evidence", title, summary }
      : { ...symptom, title, summary },
  };
}
