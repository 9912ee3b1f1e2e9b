import { type Child, html } from "../../../contract/page/elements.ts";
import { headline, prose, section, verbatim } from "../../../contract/page/parts.ts";
import { addressOf, type Route } from "../../../contract/page/route.ts";
import type { PageTarget } from "../../../contract/page/target.ts";
import type { View } from "../../../contract/page/view.ts";
import type { Failure, Report, Verdict } from "../../../contract/report.ts";
import { figure, SHRINK_NOTES } from "../../../contract/text/wording.ts";

const VERDICT_WORDS: Readonly<Record<Verdict, string>> = {
  "wrong-answer": "Wrong answer",
  crash: "Crash",
  timeout: "Time-out",
  "output-limit": "Too much output",
  "memory-limit": "Too much memory",
  "protocol-error": "Protocol error",
};

function pager({ failures }: Report, { program, failure: place = 0 }: Route): HTMLElement {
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

function shrinkingOf(failure: Failure, route: Route): Child {
  const note = failure.shrinking && SHRINK_NOTES[failure.shrinking];
  if (!failure.original) return note;
  const [words, original, other] =
    route.original === undefined
      ? ["Shrunk from a larger case.", 0, "Show the case as it was"]
      : ["This is the case before shrinking.", undefined, "Show the shrunk case"];
  return [`${words} ${note ?? ""} `, html("a", { href: addressOf({ ...route, original }) }, other)];
}

function rulesAtStake({ rules }: Report, failure: Failure): Child {
  const named = [...new Set([...failure.rules, ...failure.suspects])];
  const items = named
    .flatMap((name) => rules.filter(({ id }) => id === name))
    .map(({ id, statement }) =>
      html("li", {}, html("h3", {}, html("code", { class: "rule" }, id)), html("p", {}, prose(statement))),
    );
  return items.length > 0 && section("Rules at stake", html("ul", { class: "rules" }, items));
}

function textOf({ input, expected, actual, replay, folder }: Failure): Child {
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

export function drawFailure(target: PageTarget, report: Report, failure: Failure): Child {
  const stderr = !!failure.stderr && verbatim("The end of its stderr", failure.stderr);
  try {
    return [target.drawFailure(failure, report), stderr];
  } catch (error) {
    // A merged report is read from a file that anyone may have edited. Its text can still be shown.
    console.error(error);
    return [html("p", {}, "This case cannot be drawn."), stderr];
  }
}

export function failureView(target: PageTarget, report: Report, shrunk: Failure, route: Route): View {
  const original = route.original !== undefined && shrunk.original;
  const failure = original ? { case: shrunk.case, rules: shrunk.rules, ...original } : shrunk;
  return {
    title: failure.case,
    route,
    draw: () => [
      pager(report, route),
      headline(
        "fail",
        VERDICT_WORDS[failure.verdict],
        html("strong", {}, prose(failure.message)),
        shrinkingOf(shrunk, route),
      ),
      html("div", { class: "card" }, drawFailure(target, report, failure)),
      !!failure.notes?.length && verbatim("Notes", failure.notes.join("\n")),
      rulesAtStake(report, failure),
      textOf(failure),
    ],
  };
}
