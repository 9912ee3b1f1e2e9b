import { fromFlags } from "../contract/option.ts";
import type { Failure, Report } from "../contract/report.ts";
import type { Target } from "../contract/target.ts";
import { columns, indented, type Paint, paragraphs, wrapped } from "../contract/text/layout.ts";
import { visibleLine } from "../contract/text/visible.ts";
import { counted, summaryLine, UNEXPECTED_PASS } from "../contract/text/wording.ts";
import { shellLine } from "../system/command.ts";
import { failureLines } from "./pretty-failure.ts";

const FAILURES_SHOWN = 3;
const NAMES_SHOWN = 10;

function headline(
  { conforms, interrupted, target, profile, command, flags, shard, seed }: Report,
  { presentation, options }: Target,
  paint: Paint,
): string {
  const finished = conforms ? paint("green", "PASS") : paint("red", "FAIL");
  const verdict = interrupted ? paint("yellow", "INTERRUPTED") : finished;
  const called = presentation.programName?.(fromFlags(options, flags));
  const program = called ?? (command.length > 0 ? shellLine(command) : "the reference");
  const details = [profile, `seed ${seed}`, shard && `shard ${shard.index}/${shard.count}`].filter(Boolean);
  return `${paint("bold", verdict)} ${target} (${details.join(", ")}): ${visibleLine(program)}`;
}

function diagnosisLines(report: Report, { presentation }: Target, paint: Paint): string[] {
  const lines = report.diagnosis.flatMap(({ rule, summary }) => [
    paint("bold", rule),
    ...indented(wrapped(visibleLine(summary))),
  ]);
  const { passed, failed } = report.summary;
  if (passed > 0 || failed < 2 || report.diagnosis[0]?.basis === "match") return lines;
  return [...wrapped(`No case passed. ${presentation.setupHint}`), ...lines];
}

/** The smallest failures that show different things: shrinking often brings several to the same input. */
function shownFailures({ failures }: Report): Failure[] {
  const telling = failures.some(({ shrinking }) => shrinking)
    ? failures.filter(({ shrinking }, index) => index === 0 || shrinking)
    : failures;
  const lesson = ({ message, actual }: Failure): string => `${message} ${actual}`;
  const isNew = (failure: Failure, index: number): boolean =>
    !telling
      .slice(0, index)
      .some(
        (other) =>
          other.input === failure.input || (other.data !== undefined && lesson(other) === lesson(failure)),
      );
  return telling.slice(0, NAMES_SHOWN).filter(isNew).slice(0, FAILURES_SHOWN);
}

function ruleLines({ rules }: Report, paint: Paint): string[] {
  const rows = rules.map(({ id, passed, failed, exercised }) => {
    const mark = failed > 0 ? paint("red", "✗") : passed > 0 ? paint("green", "✓") : paint("dim", "-");
    return [`${mark} ${id}`, `${exercised}`, `${passed}`, failed > 0 ? paint("red", `${failed}`) : "0"];
  });
  return columns(
    [["  rule", "in play", "passed", "failed"].map((title) => paint("dim", title)), ...rows],
    (column) => column > 0,
  );
}

function closingLines(report: Report, hidden: number, paint: Paint): string[] {
  const { cases, stopped } = report;
  const reasons = new Set(cases.flatMap(({ reason }) => reason ?? []));
  const skips = [...reasons].map(
    (reason) =>
      `${counted(cases.filter((entry) => entry.reason === reason).length, "case")} skipped: ${reason}.`,
  );
  const surprises = cases.filter(({ status }) => status === "unexpected-pass").slice(0, NAMES_SHOWN);
  const onlyLarge =
    report.failures.length > 0 && report.failures.every((failure) => failure.case.includes("/large/"));
  return [
    ...(hidden > 0
      ? [`${counted(hidden, "more failure")} not shown: --reporter html=FILE or json=FILE has them all.`]
      : []),
    ...(onlyLarge
      ? ["Only large cases fail. For a program that is slow on purpose, add --skip '*/large/*'."]
      : []),
    ...skips.map(visibleLine),
    ...(report.notes ?? [])
      .flatMap((note) => wrapped(visibleLine(note)))
      .map((line) => paint("yellow", line)),
    ...surprises.map(({ id }) => `${paint("red", visibleLine(id))}: ${UNEXPECTED_PASS}`),
    ...(stopped ? [paint("yellow", `Not every case was run: ${visibleLine(stopped)}.`)] : []),
    paint("bold", summaryLine(report)),
  ];
}

/** The report for a person: the verdict and its likely cause first, then the evidence. */
export function pretty(report: Report, target: Target, paint: Paint): string {
  const shown = shownFailures(report);
  const statements = new Set<string>();
  return paragraphs([
    [headline(report, target, paint)],
    diagnosisLines(report, target, paint),
    ...shown.map((failure) => failureLines(failure, report, target, paint, statements)),
    target.presentation.results?.(report, paint) ?? [],
    report.mode === "replay" ? [] : ruleLines(report, paint),
    closingLines(report, report.failures.length - shown.length, paint),
  ]);
}
