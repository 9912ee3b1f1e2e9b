/** What may separate a table's fields. A space stands for any run of white space. */
export const SEPARATORS = [" ", "\t", ",", ";", "|"] as const;
export type Separator = (typeof SEPARATORS)[number];

/** Splits a line, but not inside quotes or a colour's brackets. Empty fields at either end are dropped. */
export function splitFields(line: string, separator: Separator): string[] {
  // CSV libraries cannot help here: brackets protect a separator too, and runs of white space count as one.
  const other = separator === " " ? String.raw`\S` : `[^${separator}]`;
  const field = String.raw`(?:"[^"]{0,200}"|\([^()]{0,40}\)|${other})`;
  const pattern = separator === " " ? `(${field}+)` : `(?:^|[${separator}])(${field}*)`;
  const fields = Array.from(line.matchAll(new RegExp(pattern, "g")), ([, text = ""]) => unquote(text.trim()));
  return fields.slice(
    fields.findIndex((text) => text !== ""),
    fields.findLastIndex((text) => text !== "") + 1,
  );
}

function unquote(field: string): string {
  return /^".*"$/.test(field) ? field.slice(1, -1).replaceAll('""', '"').trim() : field;
}
