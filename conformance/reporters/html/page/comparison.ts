import { type Child, html } from "../../../contract/page/elements.ts";
import { headline, marked, passage, prose, section, stacked, table } from "../../../contract/page/parts.ts";
import { addressOf } from "../../../contract/page/route.ts";
import type { PageTarget } from "../../../contract/page/target.ts";
import type { View } from "../../../contract/page/view.ts";
import { standingsOf } from "../../../contract/ranking.ts";
import type { Comparison, ProgramReport } from "../../../contract/report.ts";
import {
  firstProblemOf,
  MOST_COLUMNS,
  passedOf,
  remarkOn,
  rulesShown,
  sharedNotes,
  timeOf,
  verdictOf,
} from "../../../contract/text/comparison.ts";
import { visibleLine } from "../../../contract/text/visible.ts";
import { counted, figure } from "../../../contract/text/wording.ts";

function nameOf({ name }: ProgramReport, program: number): Child {
  return html("a", { href: addressOf({ program }) }, visibleLine(name));
}

function ruleCell({ rules, failures }: ProgramReport, program: number, rule: string): Child {
  const { failed = 0, passed = 0 } = rules.find(({ id }) => id === rule) ?? {};
  if (failed === 0) return marked(passed > 0 ? "pass" : "neutral", "");
  const failure = failures.findIndex(({ rules }) => rules.includes(rule));
  const address = addressOf(failure < 0 ? { program } : { program, failure });
  return html("a", { href: address, class: "fail" }, marked("fail", figure(failed)));
}

function ruleMatrix(programs: readonly ProgramReport[]): Child {
  const rules = rulesShown(programs);
  const titles = rules.map((rule) => rule.replace(/^\w+\./, ""));
  const rows = programs.map((entry, program) => [
    nameOf(entry, program),
    ...rules.map((rule) => ruleCell(entry, program, rule)),
  ]);
  const unbroken = (programs[0]?.rules.length ?? 0) - rules.length;
  const notes = [
    rules.length > 0 &&
      "A number counts the failed cases of a rule, and opens the smallest. A dash: not judged. ",
    unbroken > 0 && `Not shown: ${counted(unbroken, "rule")} that no program fails.`,
  ];
  const matrix = rules.length > 0 && table(["Program", ...titles], rows, titles);
  return section(
    "Programs against rules",
    html("div", { class: rules.length > MOST_COLUMNS ? "matrix crowded" : "matrix" }, matrix),
    html("p", { class: "quiet" }, notes),
  );
}

function problemCell(entry: ProgramReport): Child {
  const [title, remark] = [firstProblemOf(entry), remarkOn(entry)];
  const more = entry.problems.length - 1;
  return (
    remark !== undefined &&
    html(
      "div",
      { class: "remark" },
      !remark.includes(title) && html("strong", {}, prose(visibleLine(title))),
      passage(remark),
      more > 0 && html("p", { class: "quiet" }, `And ${counted(more, "more problem")}.`),
    )
  );
}

/** A target that ranks by a score of its own has shown the ranks already. */
function verdicts(programs: readonly ProgramReport[], isRanked: boolean): Child {
  const hasBytes = programs.some(({ bytes }) => bytes !== undefined);
  const figures = ["Passed", "Time", ...(hasBytes ? ["Bytes"] : [])];
  const rows = standingsOf(programs).map((standing, program) => {
    const { program: entry, rank } = standing;
    return [
      [isRanked && rank !== undefined && `${rank}. `, nameOf(entry, program)],
      marked(entry.conforms ? "pass" : entry.interrupted ? "neutral" : "fail", verdictOf(entry)),
      passedOf(standing),
      timeOf(entry),
      ...(hasBytes ? [entry.bytes !== undefined && figure(entry.bytes)] : []),
      problemCell(entry),
    ];
  });
  return section(
    "Verdicts",
    stacked(table(["Program", "Verdict", ...figures, "First problem"], rows, figures)),
  );
}

export function comparisonView(page: PageTarget, comparison: Comparison): View {
  const { target, profile, seed, programs } = comparison;
  const passing = programs.filter(({ conforms }) => conforms).length;
  const run = [`compare ${target}`, profile && `${profile} profile`, `seed ${seed}`]
    .filter(Boolean)
    .join(" · ");
  return {
    title: `compare ${target}`,
    route: {},
    draw: () => [
      headline(
        passing === programs.length ? "pass" : "fail",
        `${figure(passing)} of ${counted(programs.length, "program")} ${passing === 1 ? "conforms" : "conform"}`,
        html("span", { class: "quiet" }, run),
        sharedNotes(programs).map((note) => html("p", {}, prose(visibleLine(note)))),
      ),
      page.ranking?.(comparison),
      verdicts(programs, !page.ranking),
      ruleMatrix(programs),
    ],
  };
}
