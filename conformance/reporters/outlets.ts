import { resolve } from "node:path";
import { InputError } from "../../spec/formats/input-error.ts";
import { checkWritable, writeAtomically } from "../files/write.ts";
import type { Comparison, Report } from "../report/report.ts";
import { type Paint, painter } from "./layout.ts";

type Content = Report | Comparison;

const REPORTERS = {
  pretty: async (content, paint) =>
    "programs" in content
      ? (await import("./comparison.ts")).prettyComparison(content, paint)
      : (await import("./pretty.ts")).pretty(content, paint),
  json: async (content) => `${JSON.stringify(content, undefined, 1)}\n`,
  junit: async (content) => (await import("./junit.ts")).junit(content),
  tap: async (content) => (await import("./tap.ts")).tap(content),
  html: async (content) => (await import("../html/document.ts")).htmlDocument(content),
  markdown: async (content) => (await import("./comparison.ts")).markdownComparison(content as Comparison),
} satisfies Record<string, (content: Content, paint: Paint) => Promise<string>>;

/** A reporter, and the file that it writes. Without a file it prints. */
export interface Outlet {
  readonly name: keyof typeof REPORTERS;
  readonly file: string | undefined;
}

/** Reads `--reporter NAME[=FILE]` values. If none of them prints, `pretty` does. */
export function outletsOf(
  values: readonly string[],
  { comparing = false, inputs = [] as readonly string[] } = {},
): Outlet[] {
  const names = Object.keys(REPORTERS).filter((name) => comparing || name !== "markdown");
  const outlets = values.map((value): Outlet => {
    const [name = "", file] = value.split(/=(.*)/s);
    if (!names.includes(name)) throw new InputError("--reporter", `"${name}" is none of ${names.join(", ")}`);
    if (file === "") throw new InputError("--reporter", `${name}= needs a file name`);
    return { name: name as Outlet["name"], file };
  });
  const places = outlets.map(({ file }) => (file === undefined ? "stdout" : resolve(file)));
  for (const [index, { file }] of outlets.entries()) {
    if (places.indexOf(places[index] ?? "") < index)
      throw new InputError(
        "--reporter",
        `two reporters would write to ${file ?? "stdout"}; give each its own file`,
      );
    if (file === undefined) continue;
    if (inputs.some((input) => resolve(input) === places[index]))
      throw new InputError(file, "a report would overwrite this file, which the run reads");
    checkWritable(file);
  }
  return places.includes("stdout") ? outlets : [{ name: "pretty", file: undefined }, ...outlets];
}

function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb";
}

/** Writes every report. One that cannot be written does not cost the others. */
export async function publish(content: Content, outlets: readonly Outlet[]): Promise<void> {
  const errors: unknown[] = [];
  for (const { name, file } of outlets) {
    try {
      const text = await REPORTERS[name](content, painter(file === undefined && wantsColour()));
      if (file === undefined) process.stdout.write(text);
      else writeAtomically(file, text);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}
