import type { Failure, Problem, Report, RuleResult } from "../report.ts";
import { counted } from "./wording.ts";

export const KIND_WORDS: Readonly<Record<Problem["kind"], string>> = {
  build: "Does not build",
  convention: "Calling convention",
  crash: "Crash",
  timeout: "Time-out",
  memory: "Memory",
  "output-form": "Form of the output",
  unsteady: "Unsteady",
  rule: "Broken rule",
  size: "Size limit",
  unexplained: "Unexplained",
};

/** What there is to say of a run besides its problems. */
export function remarksOn({ cases, failures, coverage, notes = [], stopped }: Report): string[] {
  const reasons = cases.flatMap(({ reason }) => reason ?? []);
  const skips = [...new Set(reasons)].map(
    (reason) => `${counted(reasons.filter((other) => other === reason).length, "case")} skipped: ${reason}.`,
  );
  const onlyLarge = failures.length > 0 && failures.every((failure) => failure.case.includes("/large/"));
  return [
    ...(onlyLarge
      ? ["Only large cases fail. For a program that is slow on purpose, add --skip '*/large/*'."]
      : []),
    ...skips,
    ...notes,
    ...(stopped ? [`Not every case was run: ${stopped}.`] : []),
    ...(coverage ? [`Covered ${coverage}.`] : []),
  ];
}

/** The cases with a rule in play, and then their three parts: passed, failed, and failed for another cause. */
export function ruleCounts({ exercised, passed, failed }: RuleResult): [number, number, number, number] {
  // Version 0.2.0 could count a failure against a rule that was not in play.
  const other = Math.max(0, exercised - passed - failed);
  return [passed + failed + other, passed, failed, other];
}

/** How the program did on variants of a failure's input. */
export function controlSentences({ controls = [] }: Failure): string[] {
  return [true, false].flatMap((wanted) => {
    const changes = controls.filter(({ fails }) => fails === wanted).map(({ change }) => change);
    return changes.length > 0 ? `It ${wanted ? "also fails" : "passes"} ${changes.join("; ")}.` : [];
  });
}
