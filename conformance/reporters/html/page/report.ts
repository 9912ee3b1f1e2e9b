import { type Child, html } from "../../../contract/page/elements.ts";
import { headline, passage, prose, section, shortList } from "../../../contract/page/parts.ts";
import type { Route } from "../../../contract/page/route.ts";
import type { PageTarget } from "../../../contract/page/target.ts";
import type { View } from "../../../contract/page/view.ts";
import type { CaseStatus } from "../../../contract/report.ts";
import { visibleLine } from "../../../contract/text/visible.ts";
import { counted, summaryLine, UNEXPECTED_PASS } from "../../../contract/text/wording.ts";
import type { PackedReport } from "../packed.ts";
import { problemList } from "./problems.ts";
import { ruleTable } from "./rules.ts";

const SET_ASIDE: readonly [CaseStatus, string][] = [
  ["unexpected-pass", "Passed unexpectedly"],
  ["known", "Known to fail"],
  ["skipped", "Skipped"],
];

function verdictOf(report: PackedReport): HTMLElement {
  const { mode, target, profile, seed, shard, flags, program, language, bytes } = report;
  const { conforms, error, interrupted, problems } = report;
  const run = [
    language,
    bytes !== undefined && counted(bytes, "byte"),
    `${mode} ${target}`,
    profile && `${profile} profile`,
    `seed ${seed}`,
    shard && `shard ${shard.index}/${shard.count}`,
    visibleLine(flags.join(" ")),
  ];
  const verdict = conforms ? "Conforms" : "Does not conform";
  const words = error !== undefined ? "Not run" : interrupted ? "Interrupted" : verdict;
  // An entry that was never started has no command, and yet is not the reference.
  const isNamed = report.command.length > 0 || !!report.file || (error === undefined && !interrupted);
  return headline(
    conforms ? "pass" : interrupted ? "neutral" : "fail",
    words,
    error === undefined ? html("strong", {}, summaryLine(report)) : problems.length === 0 && passage(error),
    report.setupHint && prose(report.setupHint),
    [
      isNamed && [html("code", {}, program), " · "],
      html("span", { class: "quiet" }, run.filter(Boolean).join(" · ")),
    ],
  );
}

function remarkList({ remarks }: PackedReport): Child {
  const items = remarks.map((remark) => html("li", {}, prose(remark)));
  return items.length > 0 && section("About this run", html("ul", { class: "card" }, items));
}

function casesSetAside({ cases }: PackedReport): Child {
  return SET_ASIDE.map(([wanted, title]) => {
    const found = cases.filter(({ status }) => status === wanted);
    const list = shortList(found, "case", ({ id, reason }) => [
      html("code", {}, id),
      " ",
      wanted === "unexpected-pass" ? UNEXPECTED_PASS : reason,
    ]);
    return found.length > 0 && section(title, list);
  });
}

export function reportView(target: PageTarget, report: PackedReport, route: Route): View {
  return {
    title: report.name === undefined ? `${report.mode} ${report.target}` : visibleLine(report.name),
    route,
    draw: () => [
      verdictOf(report),
      problemList(target, report, route),
      remarkList(report),
      target.results?.(report, route),
      ruleTable(report, route),
      casesSetAside(report),
    ],
  };
}
