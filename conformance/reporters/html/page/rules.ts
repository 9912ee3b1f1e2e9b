import { type Child, html } from "../../../contract/page/elements.ts";
import { marked, prose, shortList } from "../../../contract/page/parts.ts";
import { addressOf, type Route } from "../../../contract/page/route.ts";
import type { Failure, Report, RuleResult } from "../../../contract/report.ts";
import { figure } from "../../../contract/text/wording.ts";

export interface FailureLink {
  readonly failure: Failure;
  readonly address: string;
}

export function failureLinks({ failures }: Report, route: Route): FailureLink[] {
  return failures.map((failure, index) => ({ failure, address: addressOf({ ...route, failure: index }) }));
}

function linkTo({ failure, address }: FailureLink): Child {
  return [
    html("a", { href: address }, failure.case),
    " ",
    html("span", { class: "quiet" }, prose(failure.message)),
  ];
}

export function failureList(links: readonly FailureLink[]): HTMLElement {
  const items = links.map((link) => html("li", {}, linkTo(link)));
  return html("ol", { class: "cases" }, items);
}

function tallyOf({ passed, failed, exercised }: RuleResult): HTMLElement {
  if (failed > 0) return marked("fail", `${figure(failed)} of ${figure(passed + failed)} failed`);
  if (passed > 0) return marked("pass", `${figure(passed)} passed`);
  return marked("neutral", exercised > 0 ? "not judged" : "not tested");
}

/** Every rule with its failing cases: the diagnosed ones first, then the others that failed, then the rest. */
export function ruleList(report: Report, route: Route): HTMLElement {
  const links = failureLinks(report, route);
  const rankOf = ({ id, failed }: RuleResult): number => {
    const place = report.diagnosis.findIndex(({ rule }) => rule === id);
    return place >= 0 ? place : report.diagnosis.length + (failed > 0 ? 0 : 1);
  };
  const items = report.rules
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map((rule) => {
      const own = links.filter(({ failure }) => failure.rules.includes(rule.id));
      return html(
        "li",
        {},
        html("h3", {}, html("code", { class: "rule" }, rule.id), " ", tallyOf(rule)),
        html("p", {}, prose(rule.statement)),
        shortList(own, "failure", linkTo),
      );
    });
  return html("ul", { class: "rules" }, items);
}
