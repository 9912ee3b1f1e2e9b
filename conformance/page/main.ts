import type { Packed, PackedContent } from "../html/parcel.ts";
import type { Report } from "../report/report.ts";
import { html, setChildren } from "./elements.ts";
import { followShortcut, masthead, type View } from "./frame.ts";
import { type Route, routeAt } from "./route.ts";
import { unpackContent } from "./unpack.ts";
import { comparisonView } from "./views/comparison.ts";
import { failureView } from "./views/failure.ts";
import { reportView } from "./views/report.ts";
import { shiftView } from "./views/shift.ts";

/** The views from the outermost to the open one. An address that names nothing opens the view above it. */
function viewsOfReport(report: Packed<Report>, route: Route): View[] {
  const overview = reportView(report, { program: route.program });
  const failure = report.failures[route.failure ?? -1];
  if (failure) return [overview, failureView(report, failure, route)];
  const shift = report.shifts?.[route.shift ?? -1];
  return shift ? [overview, shiftView(shift.trace, route, shift)] : [overview];
}

function viewsOf(content: PackedContent, route: Route): View[] {
  if (content.format === "gridassay-trace") return [shiftView(content, {})];
  if (content.format === "gridassay-report") return viewsOfReport(content, route);
  const program = content.programs[route.program ?? -1];
  return [comparisonView(content), ...(program ? viewsOfReport(program, route) : [])];
}

const content = unpackContent();
const banner = html("header", { class: "masthead" });
document.body.append(banner, html("main"));

function show(): void {
  const views = viewsOf(content, routeAt(location.hash));
  const open = views.at(-1) as View;
  document.title = `${open.title} · gridassay`;
  setChildren(banner, masthead(views));
  // A new element each time takes the old view's key handlers away with it.
  const main = html("main", { tabindex: -1 });
  setChildren(main, open.draw(main));
  document.querySelector("main")?.replaceWith(main);
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

addEventListener("hashchange", show);
addEventListener("keydown", followShortcut);
show();
