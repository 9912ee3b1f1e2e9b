import type { Diagnosis, Failure } from "../../contract/report.ts";
import { isLarge, type Target } from "../../contract/target.ts";
import { isGeneratedId } from "../plan/generated.ts";
import { smallestFirst } from "../report/order.ts";
import type { Header, Results } from "../report/results.ts";
import { gatherEvidence } from "./evidence.ts";
import { closeness, closestMisreadings, isMatch, type Likeness } from "./likeness.ts";

const MOST_RULES_NAMED = 3;

/** A rule is named beside the likeliest one only if its score is at least this share of that one's. */
const RUNNER_UP_SHARE = 0.7;

/** How the cases that were written for one rule fared. */
function ownCases({ cases }: Results, rule: string): { failed: number; ran: number } {
  const own = cases.filter(
    ({ id, rules, status }) => status !== "skipped" && !isGeneratedId(id) && rules.includes(rule),
  );
  const failed = own.filter(({ status }) => status === "failed" || status === "known").length;
  return { failed, ran: own.length };
}

/** From 0 to 1: how strongly the judge suspects the rule. A small failure, with less in play, weighs more. */
function suspicion({ failures }: Results, rule: string): number {
  let [votes, total] = [0, 0];
  for (const [rank, { suspects }] of failures.toSorted(smallestFirst).entries()) {
    const weight = 1 / (1 + rank / 3);
    total += weight;
    if (suspects.includes(rule)) votes += weight / (1 + suspects.indexOf(rule));
  }
  return votes / total;
}

function controlsOn({ failures }: Results, rule: string): NonNullable<Failure["controls"]> {
  return failures.flatMap(({ controls = [] }) => controls.filter(({ rules }) => rules.includes(rule)));
}

/** One failure that outlives a rule's control clears the rule. The rules whose controls all pass share the blame. */
function controlScore(results: Results, rule: string): number {
  const isCleared = (id: string): boolean => controlsOn(results, id).some(({ fails }) => fails);
  if (isCleared(rule)) return -0.4;
  const controlled = results.failures.flatMap(({ controls = [] }) => controls.flatMap(({ rules }) => rules));
  const blamed = new Set(controlled.filter((id) => !isCleared(id)));
  return blamed.has(rule) ? 0.3 / blamed.size ** 2 : 0;
}

function describeMatch(noun: string, matches: readonly Likeness[], isSole: boolean): string {
  const mistakes = matches
    .slice(0, 2)
    .map(({ imitation }) => imitation.summary)
    .join(", or ");
  const compared = matches[0]?.compared ?? 0;
  const cases = compared === 1 ? "the one case" : `all ${compared} cases`;
  const claim = isSole && compared >= 20 ? `Your ${noun} probably` : `It may be that your ${noun}`;
  return `${claim} ${mistakes}. It answers like that on ${cases} compared.`;
}

function describePartial(
  noun: string,
  { imitation, same, alsoWrong, unexplained, contradicted }: Likeness,
): string {
  const share = `${same} of the ${same + alsoWrong + unexplained} failures compared`;
  const proviso = contradicted > 0 ? `, but it passes ${contradicted} that such a ${noun} would fail` : "";
  return `No known mistake fits exactly. On ${share}, your ${noun} answers like one that ${imitation.summary}${proviso}.`;
}

function describeEvidence(results: Results, rule: string): string {
  const { failed, ran } = ownCases(results, rule);
  const named = results.failures.filter(({ suspects }) => suspects.includes(rule)).length;
  const change = controlScore(results, rule) > 0 ? controlsOn(results, rule)[0]?.change : undefined;
  const facts = [
    ...(change ? [`the smallest failures go away ${change}`] : []),
    ...(failed > 0 ? [`${failed} of the ${ran} cases about it fail`] : []),
    ...(named > 0
      ? [`it bears on the first difference in ${named} of ${results.failures.length} failures`]
      : []),
  ];
  return `This rule may be at fault: ${facts.join(", and ") || "mistakes about it go wrong on some of the same inputs"}.`;
}

/** Ranks the rules that a failing program may have broken, and says how good the evidence is for each. */
export async function diagnose(target: Target, header: Header, results: Results): Promise<Diagnosis[]> {
  if (target.imitations.length === 0) {
    // With nothing to guess at, the judge's own findings are the diagnosis.
    const firsts = results.failures
      .toSorted(smallestFirst)
      .flatMap(({ suspects, message }) => suspects.slice(0, 1).map((rule) => ({ rule, message })));
    return firsts
      .filter(({ rule }, index) => firsts.findIndex((other) => other.rule === rule) === index)
      .map(({ rule, message }) => ({ rule, summary: message, basis: "evidence" }));
  }
  // A program that never gives an answer, or is only slow, shows nothing about the rules.
  const neverAnswers =
    results.summary.passed === 0 && results.failures.every(({ verdict }) => verdict !== "wrong-answer");
  const isMerelySlow = results.failures.every(
    (failure) => failure.verdict === "timeout" && isLarge(failure.case),
  );
  if (isMerelySlow || (neverAnswers && header.mode !== "replay")) return [];

  const evidence = await gatherEvidence(target, header, results);
  const likenesses = target.rules.flatMap(({ id }) => closestMisreadings(target, id, evidence));
  const matchingRules = new Set(likenesses.filter(isMatch).map(({ imitation }) => imitation.rule));

  const failedFixedCases = results.failures.filter((failure) => !isGeneratedId(failure.case)).length;
  // The weights were fitted to the first hundred programs in `dev/trials/wrong.json`.
  const ranked = target.rules
    .map(({ id: rule }) => {
      const own = likenesses.filter(({ imitation }) => imitation.rule === rule);
      const { failed, ran } = ownCases(results, rule);
      const likeness = own[0] ? closeness(own[0], evidence.weight) : 0;
      const spectrum = (0.1 * failed) / (ran || 1) + (0.25 * failed) / (failedFixedCases || 1);
      // A match outranks all else. Between two matches, the first thing that differs decides.
      const suspected = suspicion(results, rule);
      const score =
        likeness +
        0.2 * suspected +
        spectrum +
        controlScore(results, rule) +
        (matchingRules.has(rule) ? 10 + suspected : 0);
      return { rule, own, likeness, score };
    })
    .sort((a, b) => b.score - a.score);

  const best = ranked[0]?.score ?? 0;
  return ranked
    .filter(({ score }) => score > 0 && score >= RUNNER_UP_SHARE * best)
    .slice(0, MOST_RULES_NAMED)
    .map(({ rule, own, likeness }): Diagnosis => {
      const [closest] = own;
      const isSole = matchingRules.size === 1;
      if (matchingRules.has(rule))
        return { rule, summary: describeMatch(target.noun, own.filter(isMatch), isSole), basis: "match" };
      if (closest && closest.same > 1 && likeness >= 0.7)
        return { rule, summary: describePartial(target.noun, closest), basis: "partial" };
      return { rule, summary: describeEvidence(results, rule), basis: "evidence" };
    });
}
