import { resolve } from "node:path";
import supportsColour from "supports-color";
import { InputError } from "../../spec/formats/input-error.ts";
import type { Comparison, Report } from "../contract/report.ts";
import type { Target } from "../contract/target.ts";
import { type Paint, painter } from "../contract/text/layout.ts";
import { checkWritable, writeAtomically } from "../system/write.ts";

const IS_COLOURED = Boolean(supportsColour.stdout) && !process.env.NO_COLOR;

type Content = Report | Comparison;

const REPORTERS = {
  pretty: async (content, target, paint) =>
    "programs" in content
      ? (await import("./comparison.ts")).prettyComparison(content, target, paint)
      : (await import("./pretty.ts")).pretty(content, target, paint),
  json: async (content) => `${JSON.stringify(content, undefined, 1)}\n`,
  junit: async (content) => (await import("./junit.ts")).junit(content),
  tap: async (content) => (await import("./tap.ts")).tap(content),
  html: async (content, target) => (await import("./html/document.ts")).htmlDocument(content, target),
  markdown: async (content, target) =>
    (await import("./comparison.ts")).markdownComparison(content as Comparison, target),
} satisfies Record<string, (content: Content, target: Target, paint: Paint) => Promise<string>>;

/** A reporter, and the file that it writes. Without a file it prints. */
export interface Destination {
  readonly name: keyof typeof REPORTERS;
  readonly file: string | undefined;
}

export function reporterNames(comparing: boolean): string[] {
  return Object.keys(REPORTERS).filter((name) => comparing || name !== "markdown");
}

/** Reads `--reporter NAME[=FILE]` values. If none of them prints, `pretty` does. */
export function destinationsOf(
  values: readonly string[],
  comparing: boolean,
  inputs: readonly string[],
): Destination[] {
  const names = reporterNames(comparing);
  const destinations = values.map((value): Destination => {
    const [name = "", file] = value.split(/=(.*)/s);
    if (!names.includes(name)) throw new InputError("--reporter", `"${name}" is none of ${names.join(", ")}`);
    if (file === "") throw new InputError("--reporter", `${name}= needs a file name`);
    return { name: name as Destination["name"], file };
  });
  const places = destinations.map(({ file }) => (file === undefined ? "stdout" : resolve(file)));
  for (const [index, { file }] of destinations.entries()) {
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
  return places.includes("stdout") ? destinations : [{ name: "pretty", file: undefined }, ...destinations];
}

/** Writes every report. One that cannot be written does not cost the others. */
export async function publish(
  content: Content,
  target: Target,
  destinations: readonly Destination[],
): Promise<void> {
  const errors: unknown[] = [];
  for (const { name, file } of destinations) {
    try {
      const text = await REPORTERS[name](content, target, painter(file === undefined && IS_COLOURED));
      if (file === undefined) process.stdout.write(text);
      else writeAtomically(file, text);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}
