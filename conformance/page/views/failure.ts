import type { Packed } from "../../html/parcel.ts";
import type { Failure, Finding, Report, Verdict } from "../../report/report.ts";
import { figure, SHRINK_NOTES } from "../../reporters/wording.ts";
import { drawFinding } from "../drawings/finding.ts";
import { type Child, html } from "../elements.ts";
import type { View } from "../frame.ts";
import { addressOf, type Route } from "../route.ts";
import { headline, prose, section, verbatim } from "./parts.ts";

const VERDICT_WORDS: Readonly<Record<Verdict, string>> = {
  "wrong-answer": "Wrong answer",
  crash: "Crash",
  timeout: "Time-out",
  "output-limit": "Too much output",
  "protocol-error": "Protocol error",
};

function pager({ failures }: Packed<Report>, { program, failure: place = 0 }: Route): HTMLElement {
  const link = (failure: number, key: string, words: string): Child =>
    failures[failure] &&
    html(
      "a",
      { href: addressOf({ program, failure }), "aria-keyshortcuts": key },
      `${words} `,
      html("kbd", {}, key),
    );
  return html(
    "nav",
    { class: "pager", "aria-label": "Failures" },
    html("span", { class: "quiet" }, `Failure ${figure(place + 1)} of ${figure(failures.length)}`),
    link(place - 1, "p", "Previous"),
    link(place + 1, "n", "Next"),
  );
}

function shrinkingOf(failure: Failure, finding: Finding, route: Route): Child {
  const note = failure.shrinking && SHRINK_NOTES[failure.shrinking];
  if (!failure.original) return note;
  const [words, original, other] =
    finding === failure
      ? ["Shrunk from a larger case.", 0, "Show the case as it was"]
      : ["This is the case before shrinking.", undefined, "Show the shrunk case"];
  return [`${words} ${note ?? ""} `, html("a", { href: addressOf({ ...route, original }) }, other)];
}

function rulesAtStake({ rules }: Packed<Report>, failure: Failure, finding: Finding): Child {
  const named = [...new Set([...failure.rules, ...finding.suspects])];
  const items = named
    .flatMap((name) => rules.filter(({ id }) => id === name))
    .map(({ id, statement }) =>
      html("li", {}, html("h3", {}, html("code", { class: "rule" }, id)), html("p", {}, prose(statement))),
    );
  return items.length > 0 && section("Rules at stake", html("ul", { class: "rules" }, items));
}

function textOf({ input, expected, actual, replay, folder }: Finding): Child {
  return section(
    "As text",
    html(
      "div",
      { class: "row" },
      verbatim("Input", input),
      verbatim("Expected", expected),
      verbatim("Actual", actual),
    ),
    verbatim("Run it again", replay),
    folder !== undefined && verbatim("Its files", folder),
  );
}

export function failureView(report: Packed<Report>, failure: Failure, route: Route): View {
  const finding = (route.original === undefined ? undefined : failure.original) ?? failure;
  return {
    title: failure.case,
    route,
    draw: () => [
      pager(report, route),
      headline(
        "fail",
        VERDICT_WORDS[finding.verdict],
        html("strong", {}, prose(finding.message)),
        shrinkingOf(failure, finding, route),
      ),
      html("div", { class: "card" }, drawFinding(report, finding)),
      !!finding.notes?.length && verbatim("Notes", finding.notes.join("\n")),
      rulesAtStake(report, failure, finding),
      textOf(finding),
    ],
  };
}
