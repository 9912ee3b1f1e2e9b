import { toFlags } from "../../contract/option.ts";
import type { Options } from "../../contract/options.ts";
import { DEFAULT_SEED } from "../../contract/options.ts";
import type { Diagnosis, Failure, Report } from "../../contract/report.ts";
import type { Target } from "../../contract/target.ts";
import { VERSION } from "../../system/package.ts";
import { diagnose } from "../explain/diagnose.ts";
import { isGeneratedId } from "../plan/generated.ts";
import type { Tally } from "../run/tally.ts";
import { problemsOf } from "./migrate.ts";
import { smallestFirst } from "./order.ts";
import type { Header, Results } from "./results.ts";

export function headerOf(target: Target, mode: Report["mode"], options: Options, stopped?: string): Header {
  return {
    format: "gridassay-report",
    formatVersion: 1,
    version: VERSION,
    mode,
    target: target.name,
    ...(target.profile && { profile: target.profile }),
    seed: options.seed ?? DEFAULT_SEED,
    command: options.command ?? [],
    flags: (["cases", "ci", "program"] as const).flatMap((group) => toFlags(target.options, options, group)),
    ...(options.shard && { shard: options.shard }),
    ...(options.signal?.aborted ? { stopped: "interrupted", interrupted: true } : stopped && { stopped }),
  };
}

export function resultsOf({ counts, rules, cases, shifts }: Tally, failures: readonly Failure[]): Results {
  const { passed, failed, skipped, known, "unexpected-pass": unexpectedPasses } = counts;
  return { summary: { passed, failed, skipped, known, unexpectedPasses }, rules, cases, failures, shifts };
}

/**
 * The rules that a failure counts against: the likeliest of those that it could be due to, and the rule that its
 * case was written for. A generated case has most rules in play, and would otherwise redden them all.
 */
function rulesAgainst(failure: Failure, diagnosis: readonly Diagnosis[], mode: Report["mode"]): string[] {
  const { suspects, rules: tags } = failure;
  const [first] = diagnosis;
  const related = diagnosis.find(({ rule }) => suspects.includes(rule) || tags.includes(rule));
  // A misreading that matches the program accounts for all its wrong answers, whatever their cases are about.
  const likeliest =
    first?.basis === "match" ? (related ?? first).rule : (related?.rule ?? suspects[0] ?? first?.rule);
  const isWrittenForOneRule = mode === "check" && !isGeneratedId(failure.case) && tags.length <= 2;
  if (likeliest === undefined) return [...tags];
  // Where the judge saw what went wrong, a case may have failed before its own rule came into it.
  const isPossible = (rule: string): boolean =>
    suspects.length === 0 || suspects.includes(rule) || diagnosis.some((entry) => entry.rule === rule);
  return [...new Set([likeliest, ...(isWrittenForOneRule ? tags.filter(isPossible) : [])])];
}

export async function assembleReport(target: Target, header: Header, results: Results): Promise<Report> {
  const { summary, cases } = results;
  const diagnosis = summary.failed === 0 ? [] : await diagnose(target, header, results);
  const failures = results.failures
    .map((failure) => ({ ...failure, rules: rulesAgainst(failure, diagnosis, header.mode) }))
    .sort(smallestFirst);
  const rules = target.rules.map(({ id, statement }) => ({
    id,
    statement,
    passed: results.rules.get(id)?.passed ?? 0,
    failed: failures.filter((failure) => failure.rules.includes(id)).length,
    exercised: results.rules.get(id)?.exercised ?? 0,
  }));
  const ran = summary.passed + summary.known > 0;
  const conforms = ran && summary.failed + summary.unexpectedPasses === 0 && header.stopped === undefined;
  const shifts = target.record && { shifts: results.shifts };
  return {
    ...header,
    conforms,
    summary,
    rules,
    problems: problemsOf({ diagnosis, failures }),
    diagnosis,
    failures,
    cases,
    ...shifts,
  };
}
