import type { Comparison, ProgramReport } from "../report/report.ts";
import { columns, indented, markdownTable, type Paint, wrapped } from "./layout.ts";
import { visibleLine } from "./visible.ts";
import { figure } from "./wording.ts";

function verdictOf({ conforms, error, interrupted }: ProgramReport): string {
  if (error !== undefined) return "not run";
  return interrupted ? "interrupted" : conforms ? "pass" : "fail";
}

export function fairTotal({ shifts = [] }: ProgramReport): number {
  return shifts.reduce((sum, { fairScore }) => sum + fairScore, 0);
}

function leaderboard({ programs }: Comparison): string[][] {
  const mines = [...new Set(programs.flatMap(({ shifts = [] }) => shifts.map(({ mine }) => mine)))];
  const rows = programs.map((program) => {
    const { shifts = [] } = program;
    const rank = 1 + programs.filter((other) => fairTotal(other) > fairTotal(program)).length;
    const scores = mines.map((name) => shifts.find(({ mine }) => mine === name)?.fairScore);
    const paidAgain = shifts.reduce((sum, shift) => sum + shift.paidAgain, 0);
    const figures = [fairTotal(program), paidAgain, ...scores].map((score) =>
      score === undefined ? "-" : figure(score),
    );
    return [program.name, verdictOf(program), `${rank}`, ...figures, `${program.seconds.toFixed(1)} s`];
  });
  return [["robot", "verdict", "rank", "fair score", "paid again", ...mines, "time"], ...rows];
}

/** Programs against rules. When there are many rules, those that every program keeps are left out. */
function ruleMatrix({ programs }: Comparison): string[][] {
  const all = programs[0]?.rules.map(({ id }) => id) ?? [];
  const resultOf = (program: ProgramReport, rule: string) => program.rules.find(({ id }) => id === rule);
  const rules =
    all.length <= 8 ? all : all.filter((rule) => programs.some((program) => resultOf(program, rule)?.failed));
  const rows = programs.map((program) => {
    const cells = rules.map((rule) => {
      const { failed = 0, passed = 0 } = resultOf(program, rule) ?? {};
      return failed > 0 ? `✗ ${failed}` : passed > 0 ? "✓" : "-";
    });
    return [program.name, verdictOf(program), ...cells, `${program.seconds.toFixed(1)} s`];
  });
  return [["program", "verdict", ...rules.map((rule) => rule.replace(/^\w+\./, "")), "time"], ...rows];
}

function tableOf(comparison: Comparison): string[][] {
  return (comparison.target === "robot" ? leaderboard(comparison) : ruleMatrix(comparison)).map((row) =>
    row.map(visibleLine),
  );
}

function remarksOn({ programs }: Comparison): [name: string, remark: string][] {
  return programs.flatMap(({ name, error, diagnosis: [likeliest], failures: [smallest], stopped }) => {
    const remark =
      error ?? (likeliest && `${likeliest.rule}: ${likeliest.summary}`) ?? smallest?.message ?? stopped;
    return remark === undefined ? [] : [[visibleLine(name), visibleLine(remark)]];
  });
}

function titleOf({ target, profile, seed, programs }: Comparison): string {
  const passing = programs.filter(({ conforms }) => conforms).length;
  return `${target} (${profile ? `${profile}, ` : ""}seed ${seed}): ${passing} of ${programs.length} pass`;
}

export function prettyComparison(comparison: Comparison, paint: Paint): string {
  const [header = [], ...rows] = tableOf(comparison);
  const coloured = (cell: string, column: number): string =>
    column > 0 && /^(✗|fail|not run)/.test(cell)
      ? paint("red", cell)
      : column === 1
        ? paint("green", cell)
        : cell;
  const table = columns(
    [header.map((title) => paint("dim", title)), ...rows.map((row) => row.map(coloured))],
    (column) => column > 1,
  );
  const remarks = remarksOn(comparison).flatMap(([name, remark]) => [
    paint("bold", name),
    ...indented(wrapped(remark)),
  ]);
  return [
    paint("bold", titleOf(comparison)),
    "",
    ...table,
    ...(remarks.length > 0 ? ["", ...remarks] : []),
    "",
  ].join("\n");
}

export function markdownComparison(comparison: Comparison): string {
  const escaped = (text: string): string => text.replace(/[\\`*_[\]<>|&~@$]/g, "\\$&");
  const table = markdownTable(tableOf(comparison).map((row) => row.map(escaped)));
  const remarks = remarksOn(comparison).map(([name, remark]) => `- **${escaped(name)}**: ${escaped(remark)}`);
  return [
    `## ${titleOf(comparison)}`,
    "",
    ...table,
    ...(remarks.length > 0 ? ["", ...remarks] : []),
    "",
  ].join("\n");
}
