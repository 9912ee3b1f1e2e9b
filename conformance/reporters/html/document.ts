import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Target } from "../../contract/target.ts";
import { packagePath } from "../../system/package.ts";

function built(name: string): string {
  return readFileSync(packagePath("dist", "conformance", name), "utf8");
}

function hashOf(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}

/** The JSON of each part of a page's data. However often a picture occurs, it is stored once. */
function pageData(parts: Record<string, unknown>): Record<string, string> {
  const pictures = new Map<string, number>();
  function store(_key: string, value: unknown): unknown {
    if (!(value instanceof Object && "palette" in value && "rows" in value)) return value;
    const text = JSON.stringify(value);
    if (!pictures.has(text)) pictures.set(text, pictures.size);
    return { storedPicture: pictures.get(text) };
  }
  const texts = Object.entries(parts).map(([id, part]) => [id, JSON.stringify(part, store)]);
  return { ...Object.fromEntries(texts), pictures: `[${[...pictures.keys()]}]` };
}

/** With no `<` in it, nothing that a program printed can end the element. */
function dataElement([id, json]: [string, string]): string {
  return `<script type="application/json" id="${id}">${json.replaceAll("<", "\\u003c")}</script>`;
}

/** One self-contained page. Its policy lets the browser run the page's own code and fetch nothing. */
export function htmlDocument(content: object, { name, presentation }: Target): string {
  const [script, style] = [built("page.js"), built("page.css")];
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; img-src data:`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:,">
<title>gridassay</title>
<style>${style}</style>
</head>
<body data-target="${name}">
<noscript>This page is drawn by JavaScript, which is turned off.</noscript>
${Object.entries(pageData(presentation.pack?.(content) ?? { content }))
  .map(dataElement)
  .join("\n")}
<script>${script}</script>
</body>
</html>
`;
}
