import type { Comparison } from "../contract/report.ts";
import type { Target } from "../contract/target.ts";
import { remarkOn, rulesShown, verdictOf } from "../contract/text/comparison.ts";
import {
  columns,
  indented,
  markdownTable,
  type Paint,
  paragraphs,
  wrapped,
} from "../contract/text/layout.ts";
import { visibleLine } from "../contract/text/visible.ts";

function ruleMatrix({ programs }: Comparison): string[][] {
  const rules = rulesShown(programs);
  const rows = programs.map((program) => {
    return rules.map((rule) => {
      const { failed = 0, passed = 0 } = program.rules.find(({ id }) => id === rule) ?? {};
      return failed > 0 ? `✗ ${failed}` : passed > 0 ? "✓" : "-";
    });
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
  return programs.flatMap((program) => {
    const [name, remark] = [program.name, remarkOn(program)];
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
  return paragraphs([[paint("bold", titleOf(comparison))], table, remarks]);
}

export function markdownComparison(comparison: Comparison, target: Target): string {
  const escaped = (text: string): string => text.replace(/[\\`*_[\]<>|&~@$]/g, "\\$&");
  const table = markdownTable(tableOf(comparison, target).map((row) => row.map(escaped)));
  const remarks = remarksOn(comparison).map(([name, remark]) => `- **${escaped(name)}**: ${escaped(remark)}`);
  return paragraphs([[`## ${titleOf(comparison)}`], table, remarks]);
}
