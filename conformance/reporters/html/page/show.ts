import { html, setChildren } from "../../../contract/page/elements.ts";
import { type Route, routeAt } from "../../../contract/page/route.ts";
import type { PageTarget } from "../../../contract/page/target.ts";
import { readPart } from "../../../contract/page/target.ts";
import { followShortcut, masthead, type View } from "../../../contract/page/view.ts";
import type { Comparison, Report } from "../../../contract/report.ts";
import { comparisonView } from "./comparison.ts";
import { failureView } from "./failure.ts";
import { reportView } from "./report.ts";

type Content = Report | Comparison | { readonly format: string };

function readContent(): Content {
  const pictures = readPart<unknown[]>("pictures");
  const revive = (_key: string, value: unknown): unknown =>
    value instanceof Object && "storedPicture" in value ? pictures[Number(value.storedPicture)] : value;
  return readPart("content", pictures.length > 0 ? revive : undefined);
}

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
  const content = readContent();
  const banner = html("header", { class: "masthead" });
  document.body.append(banner, html("main"));

  function show(): void {
    const views = viewsOf(target, content, routeAt(location.hash)).filter((view) => view !== undefined);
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
}
