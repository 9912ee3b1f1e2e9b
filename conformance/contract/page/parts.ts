import { visible } from "../text/visible.ts";
import { counted } from "../text/wording.ts";
import { type Child, html } from "./elements.ts";

const SIGNS = { pass: "✓", fail: "✗", neutral: "–" } as const;
export type Tone = keyof typeof SIGNS;

/** Words in the colour of a result, behind a sign that says the same without colour. */
export function marked(tone: Tone, words: string): HTMLElement {
  return html("span", { class: `marked ${tone}` }, `${SIGNS[tone]} ${words}`.trim());
}

export function headline(tone: Tone, words: string, ...details: Child[]): HTMLElement {
  const lines = details.map((detail) => detail && html("p", {}, detail));
  return html("div", { class: `headline ${tone}` }, html("h1", {}, marked(tone, words)), lines);
}

export function section(title: string, ...content: Child[]): HTMLElement {
  return html("section", { "aria-label": title }, html("h2", {}, title), content);
}

/** Closed at first, and filled only when it is opened, so that a long report costs nothing to show. */
export function disclosure(summary: string, content: () => Child): HTMLElement {
  const details = html("details", {}, html("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(html("div", {}, content())), { once: true });
  return details;
}

const SHOWN_AT_FIRST = 3;

export function shortList<Item>(items: readonly Item[], noun: string, draw: (item: Item) => Child): Child {
  const list = (some: readonly Item[]): Child =>
    some.length > 0 &&
    html(
      "ul",
      { class: "cases" },
      some.map((item) => html("li", {}, draw(item))),
    );
  const rest = items.slice(SHOWN_AT_FIRST);
  return [
    list(items.slice(0, SHOWN_AT_FIRST)),
    rest.length > 0 && disclosure(counted(rest.length, `more ${noun}`), () => list(rest)),
  ];
}

/** Our own sentences put code between backticks. */
export function prose(text: string): Child {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? html("code", {}, part) : part));
}

/** Text as it was read or printed, with what cannot be seen spelled out. */
export function verbatim(title: string, text: string): HTMLElement {
  const body = text === "" ? html("em", {}, "nothing") : visible(text);
  return html(
    "figure",
    { class: "verbatim" },
    html("figcaption", {}, title),
    html("pre", { tabindex: 0 }, body),
  );
}

/** The first cell of each row names it. A column whose title is in `figures` is set to the right. */
export function table(
  titles: readonly string[],
  rows: readonly (readonly Child[])[],
  figures: readonly string[] = [],
): HTMLElement {
  const classOf = (column: number): string | false => figures.includes(titles[column] ?? "") && "figure";
  const head = titles.map((title, column) => html("th", { scope: "col", class: classOf(column) }, title));
  const body = rows.map(([name, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      cells.map((cell, index) => html("td", { class: classOf(index + 1) }, cell)),
    ),
  );
  return html(
    "div",
    { class: "table" },
    html("table", {}, html("thead", {}, html("tr", {}, head)), html("tbody", {}, body)),
  );
}
