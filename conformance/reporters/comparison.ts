import type { Comparison, ProgramReport } from "../contract/report.ts";
import type { Target } from "../contract/target.ts";
import { columns, indented, markdownTable, type Paint, wrapped } from "../contract/text/layout.ts";
import { visibleLine } from "../contract/text/visible.ts";

function verdictOf({ conforms, error, interrupted }: ProgramReport): string {
  if (error !== undefined) return "not run";
  return interrupted ? "interrupted" : conforms ? "pass" : "fail";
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
    return cells;
  });
  return [rules.map((rule) => rule.replace(/^\w+\./, "")), ...rows];
}

function tableOf(comparison: Comparison, { noun, presentation }: Target): string[][] {
  const [titles = [], ...cells] = (presentation.ranking ?? ruleMatrix)(comparison);
  const rows = comparison.programs.map((program, index) =>
    [program.name, verdictOf(program), ...(cells[index] ?? []), `${program.seconds.toFixed(1)} s`].map(
      visibleLine,
    ),
  );
  return [[presentation.ranking ? noun : "program", "verdict", ...titles.map(visibleLine), "time"], ...rows];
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

export function prettyComparison(comparison: Comparison, target: Target, paint: Paint): string {
  const [header = [], ...rows] = tableOf(comparison, target);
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

export function markdownComparison(comparison: Comparison, target: Target): string {
  const escaped = (text: string): string => text.replace(/[\\`*_[\]<>|&~@$]/g, "\\$&");
  const table = markdownTable(tableOf(comparison, target).map((row) => row.map(escaped)));
  const remarks = remarksOn(comparison).map(([name, remark]) => `- **${escaped(name)}**: ${escaped(remark)}`);
  return [
    `## ${titleOf(comparison)}`,
    "",
    ...table,
    ...(remarks.length > 0 ? ["", ...remarks] : []),
    "",
  ].join("\n");
}
