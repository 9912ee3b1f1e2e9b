import type { Comparison, Failure, Report } from "../report.ts";
import type { Child } from "./elements.ts";
import type { Route } from "./route.ts";
import type { View } from "./view.ts";

/** What one target adds to the page. */
export interface PageTarget {
  drawFailure(failure: Failure, report: Report): Child;
  /** Sections of a report, and of a comparison, besides the verdicts. */
  results?(report: Report, route: Route): Child;
  ranking?(comparison: Comparison): Child;
  /** A view of its own: below a report, if the address names one, or of a file in another format. */
  view?(content: Report | { readonly format: string }, route: Route): View | undefined;
}

/** One part of the page's data. */
export function readPart<Part>(id: string): Part {
  return JSON.parse(document.getElementById(id)?.textContent ?? "");
}
