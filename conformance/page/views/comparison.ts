import type { Packed, PackedComparison } from "../../html/parcel.ts";
import type { ProgramReport } from "../../report/report.ts";
import { visibleLine } from "../../reporters/visible.ts";
import { counted, figure } from "../../reporters/wording.ts";
import { type Child, html } from "../elements.ts";
import type { View } from "../frame.ts";
import { addressOf } from "../route.ts";
import { headline, marked, prose, section, table } from "./parts.ts";

type Program = Packed<ProgramReport>;

/** Past this many rules, those that every program keeps are left out, and the rest are titled sideways. */
const MOST_COLUMNS = 8;

function nameOf({ name }: Program, program: number): Child {
  return html("a", { href: addressOf({ program }) }, visibleLine(name));
}

function verdictOf({ conforms, error, interrupted }: Program): Child {
  if (error !== undefined) return marked("fail", "not run");
  if (interrupted) return marked("neutral", "interrupted");
  return conforms ? marked("pass", "pass") : marked("fail", "fail");
}

function remarkOn({ error, diagnosis: [likeliest], failures: [smallest], stopped }: Program): Child {
  const blame = likeliest && [html("code", { class: "rule" }, likeliest.rule), " ", prose(likeliest.summary)];
  const remark = error ?? blame ?? smallest?.message ?? stopped;
  return remark && html("div", { class: "remark" }, remark);
}

function totalOf({ shifts = [] }: Program, field: "fairScore" | "paidAgain"): number {
  return shifts.reduce((sum, shift) => sum + shift[field], 0);
}

function leaderboard(programs: readonly Program[]): Child {
  const mines = [...new Set(programs.flatMap(({ shifts = [] }) => shifts.map(({ mine }) => mine)))];
  const rows = programs.map((robot, program) => {
    const { shifts = [] } = robot;
    const total = totalOf(robot, "fairScore");
    const rank = 1 + programs.filter((other) => totalOf(other, "fairScore") > total).length;
    const scores = mines.map((name) => {
      const shift = shifts.findIndex(({ mine }) => mine === name);
      const score = shifts[shift]?.fairScore;
      return score === undefined ? "–" : html("a", { href: addressOf({ program, shift }) }, figure(score));
    });
    const paidAgain = figure(totalOf(robot, "paidAgain"));
    return [[`${rank}. `, nameOf(robot, program)], html("strong", {}, figure(total)), paidAgain, ...scores];
  });
  const figures = ["Fair score", "Paid again", ...mines];
  const note =
    "The fair score leaves out ore that was paid for more than once. A mine's score opens its replay.";
  return section(
    "Leaderboard",
    table(["Robot", ...figures], rows, figures),
    html("p", { class: "quiet" }, note),
  );
}

function ruleCell({ rules, failures }: Program, program: number, rule: string): Child {
  const { failed = 0, passed = 0 } = rules.find(({ id }) => id === rule) ?? {};
  if (failed === 0) return marked(passed > 0 ? "pass" : "neutral", "");
  const failure = failures.findIndex(({ rules }) => rules.includes(rule));
  const address = addressOf(failure < 0 ? { program } : { program, failure });
  return html("a", { href: address, class: "fail" }, marked("fail", figure(failed)));
}

function ruleMatrix(programs: readonly Program[]): Child {
  const results = programs.flatMap(({ rules }) => rules);
  const all = [...new Set(results.map(({ id }) => id))];
  const isBroken = (rule: string): boolean => results.some(({ id, failed }) => id === rule && failed > 0);
  const rules = all.length <= MOST_COLUMNS ? all : all.filter(isBroken);
  const titles = rules.map((rule) => rule.replace(/^\w+\./, ""));
  const rows = programs.map((entry, program) => [
    nameOf(entry, program),
    ...rules.map((rule) => ruleCell(entry, program, rule)),
  ]);
  const unbroken = all.length - rules.length;
  const notes = [
    rules.length > 0 &&
      "A number counts the failed cases of a rule, and opens the smallest. A dash: not judged. ",
    unbroken > 0 && `Not shown: ${counted(unbroken, "rule")} that no program fails.`,
  ];
  const matrix = rules.length > 0 && table(["Program", ...titles], rows, titles);
  return section(
    "Programs against rules",
    html("div", { class: rules.length > MOST_COLUMNS && "crowded" }, matrix),
    html("p", { class: "quiet" }, notes),
  );
}

function verdicts(programs: readonly Program[]): Child {
  const rows = programs.map((entry, program) => [
    nameOf(entry, program),
    verdictOf(entry),
    figure(entry.summary.failed),
    `${entry.seconds.toFixed(1)} s`,
    remarkOn(entry),
  ]);
  return section(
    "Verdicts",
    table(["Program", "Verdict", "Failed", "Time", "Diagnosis"], rows, ["Failed", "Time"]),
  );
}

export function comparisonView({ target, profile, seed, programs }: PackedComparison): View {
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
      ),
      target === "robot" && leaderboard(programs),
      verdicts(programs),
      ruleMatrix(programs),
    ],
  };
}
