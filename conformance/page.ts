// The HTML page's entry point, which the build bundles for the browser.
import { showPage } from "./reporters/html/page/show.ts";
import type { TargetName } from "./targets/names.ts";
import { PAGE_TARGETS } from "./targets/page/index.ts";

showPage(PAGE_TARGETS[document.body.dataset.target as TargetName]);
