import { html, setChildren } from "../../../contract/page/elements.ts";
import { addressOf, type Route, routeAt } from "../../../contract/page/route.ts";
import type { PageTarget } from "../../../contract/page/target.ts";
import { readPart } from "../../../contract/page/target.ts";
import { followShortcut, masthead, type View } from "../../../contract/page/view.ts";
import type { Comparison } from "../../../contract/report.ts";
import type { PackedReport } from "../packed.ts";
import { comparisonView } from "./comparison.ts";
import { failureView } from "./failure.ts";
import { type Place, placeIn, returnTo } from "./place.ts";
import { reportView } from "./report.ts";

type Content = PackedReport | Comparison | { readonly format: string };

/** The state of an entry in the browser's history that has been shown. */
const SEEN = "seen";

/** The views from the outermost to the open one. An address that names nothing opens the view above it. */
function viewsOf(target: PageTarget, content: Content | undefined, route: Route): (View | undefined)[] {
  if (!content) return [];
  if ("programs" in content)
    return [
      comparisonView(target, content),
      ...viewsOf(target, content.programs[route.program ?? -1], route),
    ];
  if (!("summary" in content)) return [target.view?.(content, {})];
  const failure = content.failures[route.failure ?? -1];
  const below = failure ? failureView(target, content, failure, route) : target.view?.(content, route);
  return [reportView(target, content, { program: route.program }), below];
}

export function showPage(target: PageTarget): void {
  const content = readPart<Content>("content");
  const banner = html("header", { class: "masthead" });
  let main = html("main");
  document.body.append(banner, main);
  const places = new Map<string, Place>();
  let trail: string[] = [];

  function show(): void {
    const views = viewsOf(target, content, routeAt(location.hash)).filter((view) => view !== undefined);
    const open = views.at(-1) as View;
    const [left, address] = [trail.at(-1), addressOf(open.route)];
    if (left !== undefined) places.set(left, placeIn(main));
    // Back, Forward and a step up the trail return to a view. Any other link starts it afresh.
    const place = (history.state === SEEN || trail.includes(address)) && places.get(address);
    history.replaceState(SEEN, "");
    trail = views.map(({ route }) => addressOf(route));

    document.title = `${open.title} · gridassay`;
    setChildren(banner, masthead(views));
    // A new element each time takes the old view's key handlers away with it.
    const next = html("main", { tabindex: -1 });
    setChildren(next, open.draw(next));
    main.replaceWith(next);
    main = next;
    main.focus({ preventScroll: true });
    if (place) returnTo(main, place);
    else scrollTo(0, 0);
  }

  history.scrollRestoration = "manual";
  addEventListener("hashchange", show);
  addEventListener("keydown", followShortcut);
  show();
}
