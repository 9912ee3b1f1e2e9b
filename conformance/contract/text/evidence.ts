import type { Failure, RuleResult } from "../report.ts";

/** The cases with a rule in play, and then their three parts: passed, failed, and failed for another cause. */
export function ruleCounts({ exercised, passed, failed }: RuleResult): [number, number, number, number] {
  // Version 0.1.0 could count a failure against a rule that was not in play.
  const other = Math.max(0, exercised - passed - failed);
  return [passed + failed + other, passed, failed, other];
}

/** What the program did on variants of a failure, in a sentence for those that fail and one for those that pass. */
export function variantSentences({ controls = [] }: Failure): string {
  const sentence = (start: string, fails: boolean): string[] => {
    const changes = controls.filter((control) => control.fails === fails).map(({ change }) => change);
    const listed = changes.map((change, index) => (index > 0 ? change.replace(/^when it is /, "") : change));
    return changes.length > 0
      ? [`${start} ${new Intl.ListFormat("en", { type: "disjunction" }).format(listed)}.`]
      : [];
  };
  return [...sentence("It also fails", true), ...sentence("It passes", false)].join(" ");
}
