import type { Point } from "../../../spec/grid.ts";
import { type Child, html, svg } from "../../contract/page/elements.ts";

/** Where a swatch's marks are drawn. */
export const SAMPLE: Point = { x: 0, y: 0 };

export function swatch(...marks: Child[]): SVGElement {
  return svg("svg", { class: "drawing swatch", viewBox: "-0.2 -0.2 1.4 1.4", "aria-hidden": "true" }, marks);
}

export function styleSwatch(style: string): SVGElement {
  return swatch(svg("rect", { width: 1, height: 1, class: style }));
}

export function colourSwatch(colour: string): SVGElement {
  return swatch(svg("rect", { width: 1, height: 1, fill: colour, class: "sample" }));
}

export type LegendEntry = readonly [SVGElement, string] | false | undefined;

export function legend(entries: readonly LegendEntry[]): HTMLElement {
  const items = entries.map((entry) => entry && html("li", {}, entry));
  return html("ul", { class: "legend quiet" }, items);
}
