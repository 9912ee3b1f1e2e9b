import { CONFIG_FILE } from "../files/config.ts";
import { worldFiles } from "../files/folder.ts";
import { type Layout, type Scenario, worldOf } from "./scenario.ts";

type Rewrite = (text: string) => string;

const wholeNumbers = (spell: (value: number) => string): Rewrite => {
  return (text) =>
    text.replace(/(?<=^(START_X|START_Y|ENDSHIFT) = )\d+$/gm, (digits) => spell(Number(digits)));
};

/** Other ways to write the same values, all of which the rules allow. */
const REWRITES: Readonly<Record<Layout, { readonly config?: Rewrite; readonly tables?: Rewrite }>> = {
  arithmetic: { config: wholeNumbers((value) => `${value % 6} + ${Math.floor(value / 6)} * 2 * 3`) },
  division: { config: wholeNumbers((value) => `${2 * value + 1} / 2`) },
  "negative-division": { config: wholeNumbers((value) => `${value + 4} + -7 / 2`) },
  brackets: { config: wholeNumbers((value) => `(${value} + 4) * 2 - ${value} - 5 - 3`) },
  comments: { config: (text) => `# Settings\n\n${text.replaceAll("\n", " # was 5\n")}\n# START_X = 99\n` },
  "double-quotes": { config: (text) => text.replaceAll("'", '"') },
  "reverse-order": { config: (text) => `${text.trimEnd().split("\n").reverse().join("\n")}\n` },
  "aligned-columns": { tables: (text) => text.replace(/ +/g, "   \t") },
  "other-headers": {
    tables: (text) => text.replace(/^.*/, (header) => header.replace(/^\S+/, "Name").toUpperCase()),
  },
  "no-final-newline": { config: (text) => text.trimEnd(), tables: (text) => text.trimEnd() },
};

/** The scenario's `cfg.py`, image and tables, written in its layout. */
export function laidOutFiles(scenario: Scenario): Map<string, string | Uint8Array> {
  const files = worldFiles(worldOf(scenario));
  const layout = scenario.habits?.layout;
  if (!layout) return files;
  const { config, tables } = REWRITES[layout];
  for (const [name, content] of files) {
    const rewrite = name === CONFIG_FILE ? config : tables;
    if (rewrite && typeof content === "string") files.set(name, rewrite(content));
  }
  return files;
}
