import { type Child, html } from "../../../contract/page/elements.ts";
import { disclosure, headline, prose, section, shortList } from "../../../contract/page/parts.ts";
import type { Route } from "../../../contract/page/route.ts";
import type { PageTarget } from "../../../contract/page/target.ts";
import type { View } from "../../../contract/page/view.ts";
import type { CaseStatus, Diagnosis, ProgramReport, Report } from "../../../contract/report.ts";
import { visibleLine } from "../../../contract/text/visible.ts";
import { counted, summaryLine } from "../../../contract/text/wording.ts";
import { drawFailure } from "./failure.ts";
import { failureLinks, failureList, ruleList } from "./rules.ts";

/** A report by itself, or one of a comparison. */
type AnyReport = Report & Partial<Pick<ProgramReport, "name" | "error">>;

const BASES: Readonly<Record<Diagnosis["basis"], string>> = {
  match: "matches a known mistake",
  partial: "partly like a known mistake",
  evidence: "judged from the failures",
};

const SET_ASIDE: readonly [CaseStatus, string][] = [
  ["unexpected-pass", "Passed, though listed as known to fail"],
  ["known", "Known to fail"],
  ["skipped", "Skipped"],
];

function quoted(word: string): string {
  return /^[^\s"']+$/.test(word) ? word : JSON.stringify(word);
}

function verdictOf(report: AnyReport): HTMLElement {
  const { mode, target, profile, seed, shard, flags, command, conforms, error, interrupted, stopped } =
    report;
  const run = [
    `${mode} ${target}`,
    profile && `${profile} profile`,
    `seed ${seed}`,
    shard && `shard ${shard.index} of ${shard.count}`,
    flags.join(" "),
  ];
  const verdict = conforms ? "Conforms" : "Does not conform";
  const words = error !== undefined ? "Not run" : interrupted ? "Interrupted" : verdict;
  return headline(
    conforms ? "pass" : "fail",
    words,
    html("strong", {}, error ?? summaryLine(report)),
    stopped,
    [
      html("code", {}, visibleLine(command.map(quoted).join(" "))),
      html("span", { class: "quiet" }, ["", ...run.filter(Boolean)].join(" · ")),
    ],
  );
}

function diagnosisOf({ diagnosis }: AnyReport): Child {
  const items = diagnosis.map(({ rule, summary, basis }) =>
    html(
      "li",
      {},
      html("code", { class: "rule" }, rule),
      html("span", { class: "quiet" }, ` ${BASES[basis]}`),
      html("p", {}, prose(summary)),
    ),
  );
  return items.length > 0 && section("Diagnosis", html("ol", { class: "diagnosis" }, items));
}

function casesSetAside({ cases }: AnyReport): Child {
  return SET_ASIDE.map(([wanted, title]) => {
    const found = cases.filter(({ status }) => status === wanted);
    const list = shortList(found, "case", ({ id, reason }) => [html("code", {}, id), " ", reason]);
    return found.length > 0 && section(title, list);
  });
}

function smallestFailure(target: PageTarget, report: AnyReport, route: Route): Child {
  const [smallest] = report.failures;
  if (!smallest) return false;
  const links = failureLinks(report, route);
  const drawn = html(
    "div",
    { class: "card" },
    html("p", {}, html("a", { href: links[0]?.address }, smallest.case)),
    html("p", {}, html("strong", {}, prose(smallest.message))),
    drawFailure(target, report, smallest),
  );
  const all =
    links.length > 1 &&
    disclosure(`All ${counted(links.length, "failure")}, smallest first`, () => failureList(links));
  return section("Smallest failure", drawn, all);
}

export function reportView(target: PageTarget, report: AnyReport, route: Route): View {
  return {
    title: report.name === undefined ? `${report.mode} ${report.target}` : visibleLine(report.name),
    route,
    draw: () => [
      verdictOf(report),
      diagnosisOf(report),
      target.results?.(report, route),
      html(
        "div",
        { class: "columns" },
        html(
          "div",
          {},
          report.rules.length > 0 && section("Rules", ruleList(report, route)),
          casesSetAside(report),
        ),
        smallestFailure(target, report, route),
      ),
    ],
  };
}
