import type { Failure, Report } from "../report/report.ts";
import { MINING_TARGETS } from "../run/targets.ts";
import { indented, PAGE_WIDTH, type Paint, sideBySide, wrapped } from "./layout.ts";
import { visible, visibleLine } from "./visible.ts";
import { SHRINK_NOTES } from "./wording.ts";

const MOST_LINES = 14;
const STDERR_LINES = 6;

function linesOf(text: string, width: number, most = MOST_LINES): string[] {
  if (text === "") return ["(nothing)"];
  const all = text.replace(/\n$/, "").split("\n");
  const shown = all.slice(0, most).map((line) => {
    const seen = visible(line.slice(0, 2 * width));
    return seen.length > width ? `${seen.slice(0, width - 3)}...` : seen || "(empty line)";
  });
  return all.length > most ? [...shown, `(${all.length - most} more lines)`] : shown;
}

function exhibits({ input, expected, actual }: Failure, report: Report, paint: Paint): string[] {
  if (MINING_TARGETS.includes(report.target)) {
    const labelled = (label: string, text: string): string[] =>
      linesOf(text, PAGE_WIDTH - 14, 4).map(
        (line, index) => paint("dim", (index === 0 ? label : "").padEnd(10)) + line,
      );
    return [
      ...visible(input).trimEnd().split("\n"),
      ...labelled("expected", expected),
      ...labelled("actual", actual),
    ];
  }
  const title = report.target === "bricks" && expected !== "" ? "expected (one cover)" : "expected";
  const blocks = [
    ["input", input, 30],
    [title, expected, 30],
    ["actual", actual, 44],
  ] as const;
  return sideBySide(blocks.map(([label, text, width]) => [paint("dim", label), ...linesOf(text, width)]));
}

/** One failure: what went wrong, the input with both answers, the rule, and how to run it again. */
export function failureLines(
  failure: Failure,
  report: Report,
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
    ...exhibits(failure, report, paint),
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
