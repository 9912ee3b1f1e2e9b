import { fromFlags } from "../contract/option.ts";
import type { Report } from "../contract/report.ts";
import { TIMING } from "../contract/report.ts";
import type { Target } from "../contract/target.ts";
import { isLarge } from "../contract/target.ts";
import { columns, type Paint, paragraphs, wrapped } from "../contract/text/layout.ts";
import { visibleLine } from "../contract/text/visible.ts";
import { counted, summaryLine, UNEXPECTED_PASS } from "../contract/text/wording.ts";
import { shellLine } from "../system/command.ts";
import { problemLines } from "./pretty-problem.ts";

/** A case that takes this share of its time may fail on a slower machine. */
const NEAR_THE_LIMIT = 0.5;

const NAMES_SHOWN = 10;

function headline(
  { conforms, interrupted, target, profile, command, flags, shard, seed, file, bytes }: Report,
  { presentation, options }: Target,
  paint: Paint,
): string {
  const finished = conforms ? paint("green", "PASS") : paint("red", "FAIL");
  const verdict = interrupted ? paint("yellow", "INTERRUPTED") : finished;
  const called = presentation.programName?.(fromFlags(options, flags));
  const size = bytes === undefined ? "" : ` (${counted(bytes, "byte")})`;
  const program = called ?? file ?? (command.length > 0 ? shellLine(command) : "the reference");
  const details = [profile, `seed ${seed}`, shard && `shard ${shard.index}/${shard.count}`].filter(Boolean);
  return `${paint("bold", verdict)} ${target} (${details.join(", ")}): ${visibleLine(program)}${size}`;
}

function setupLines({ summary, problems }: Report, { presentation }: Target): string[] {
  const isExplained = problems.some(
    ({ kind, basis }) => !["rule", "unexplained"].includes(kind) || basis === "match",
  );
  return summary.passed > 0 || summary.failed < 2 || isExplained
    ? []
    : wrapped(`No case passed. ${presentation.setupHint}`);
}

function ruleLines({ rules }: Report, paint: Paint): string[] {
  const hasOthers = rules.some(({ passed, failed, exercised }) => exercised > passed + failed);
  const rows = rules.map(({ id, passed, failed, exercised }) => {
    const others = Math.max(0, exercised - passed - failed);
    const mark = failed > 0 ? paint("red", "✗") : passed > 0 ? paint("green", "✓") : paint("dim", "-");
    return [
      `${mark} ${id}`,
      `${exercised}`,
      `${passed}`,
      failed > 0 ? paint("red", `${failed}`) : "0",
      ...(hasOthers ? [`${others}`] : []),
    ];
  });
  const titles = [
    "  rule",
    "in play",
    "passed",
    "failed",
    ...(hasOthers ? ["failed for another cause"] : []),
  ];
  return columns([titles.map((title) => paint("dim", title)), ...rows], (column) => column > 0);
}

function timeLines({ [TIMING]: timing, cases }: Report, paint: Paint): string[] {
  const passes = cases.filter(({ status }) => status === "passed");
  const [slowest] = passes
    .map(({ id }) => ({ id, seconds: timing?.cases.get(id) ?? 0 }))
    .sort((a, b) => b.seconds - a.seconds);
  if (!timing || !slowest) return [];
  const line = `Slowest pass: ${slowest.seconds.toFixed(2)} s, in ${visibleLine(slowest.id)}.`;
  if (slowest.seconds < NEAR_THE_LIMIT * timing.limit) return [paint("dim", line)];
  return [
    paint("yellow", line),
    paint(
      "yellow",
      `That is near the limit of ${timing.limit} s, so it may fail on a slower machine (--timeout).`,
    ),
  ];
}

/** What a pass is worth, and how to get more. */
function coverageLines(
  { conforms, coverage, mode, shard, flags, target }: Report,
  { options, fuzzing }: Target,
): string[] {
  if (!conforms || mode !== "check" || !fuzzing || shard) return [];
  if (!coverage) return ["This was part of the suite only."];
  const more = fromFlags(options, flags).thorough ? `gridassay fuzz ${target} --time 600` : "--thorough";
  return [`Covered ${visibleLine(coverage)}. For more: ${more}`];
}

function closingLines(report: Report, target: Target, paint: Paint): string[] {
  const { cases, stopped } = report;
  const reasons = new Set(cases.flatMap(({ reason }) => reason ?? []));
  const skips = [...reasons].map(
    (reason) =>
      `${counted(cases.filter((entry) => entry.reason === reason).length, "case")} skipped: ${reason}.`,
  );
  const surprises = cases.filter(({ status }) => status === "unexpected-pass").slice(0, NAMES_SHOWN);
  const onlyLarge =
    report.failures.length > 0 &&
    report.failures.every((failure) => isLarge(failure.case) && failure.verdict !== "wrong-answer");
  return [
    ...timeLines(report, paint),
    ...coverageLines(report, target),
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

/** The report for a person: the verdict, each problem with its example, and then the counts. */
export function pretty(report: Report, target: Target, paint: Paint): string {
  return paragraphs([
    [headline(report, target, paint)],
    setupLines(report, target),
    ...report.problems.map((problem) => problemLines(problem, report, target, paint)),
    target.presentation.results?.(report, paint) ?? [],
    report.mode === "replay" ? [] : ruleLines(report, paint),
    closingLines(report, target, paint),
  ]);
}
