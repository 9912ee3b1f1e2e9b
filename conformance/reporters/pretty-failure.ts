import type { Failure, Report } from "../contract/report.ts";
import type { Target } from "../contract/target.ts";
import { indented, PAGE_WIDTH, type Paint, wrapped } from "../contract/text/layout.ts";
import { visible, visibleLine } from "../contract/text/visible.ts";
import { SHRINK_NOTES } from "../contract/text/wording.ts";

const STDERR_LINES = 6;

/** One failure: what went wrong, the input with both answers, the rule, and how to run it again. */
export function failureLines(
  failure: Failure,
  report: Report,
  { presentation }: Target,
  paint: Paint,
  statementsShown: Set<string>,
): string[] {
  const { original, shrinking, stderr, folder } = failure;
  const { rules, suspects } = failure;
  // The likeliest cause may lie behind the rule that visibly broke. Then both are worth stating.
  const stated = [rules[0], suspects.includes(rules[0] ?? "") ? undefined : suspects[0]];
  const fresh = report.rules.filter(({ id }) => stated.includes(id) && !statementsShown.has(id));
  const statement = fresh.flatMap(({ id, statement }) => wrapped(`${id}: ${statement}`));
  for (const { id } of fresh) statementsShown.add(id);
  const others = suspects.filter((suspect) => !stated.includes(suspect));
  const tail = visible(stderr?.trimEnd() ?? "")
    .split("\n")
    .slice(-STDERR_LINES);
  const note = shrinking && SHRINK_NOTES[shrinking];
  const body = [
    ...wrapped(visibleLine(failure.message)),
    ...presentation.exhibit(failure, paint),
    ...(failure.notes ?? []).map(visibleLine),
    ...(stderr?.trim()
      ? [paint("dim", "the end of stderr:"), ...indented(tail.map((line) => line.slice(-PAGE_WIDTH * 2)))]
      : []),
    ...(report.diagnosis.length > 0 ? statement.map((line) => paint("dim", line)) : []),
    ...(others.length > 0 ? [paint("dim", `also in play: ${others.join(", ")}`)] : []),
    ...(note ? wrapped(note).map((line) => paint("yellow", line)) : []),
    `${paint("dim", "replay:")} ${visibleLine(failure.replay)}`,
    ...(folder ? [`${paint("dim", "files to debug with:")} ${visibleLine(folder)}`] : []),
  ];
  return [
    `${paint("red", failure.verdict)} in ${paint("bold", visibleLine(failure.case))}${original ? ", shrunk" : ""}`,
    ...indented(body),
  ];
}
