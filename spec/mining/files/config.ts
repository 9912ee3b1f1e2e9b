import { decodeSmallText, quote } from "../../formats/text.ts";
import type { Config } from "../world.ts";
import { type Token, Tokens } from "./python-tokens.ts";
import { type PythonValue, readValue } from "./python-values.ts";
import { isSettingName, SETTING_NAMES, unmetRequirement } from "./settings.ts";

export const CONFIG_FILE = "cfg.py";

interface Assignment {
  readonly name: Token;
  readonly value: PythonValue;
  /** Whether a later line takes its value. */
  used: boolean;
}

/** The settings that a `cfg.py` assigns. The file is parsed, never run. */
export function parseConfig(bytes: Uint8Array, source: string): Partial<Config> {
  const tokens = new Tokens(decodeSmallText(bytes, source), source);
  const assignments = readAssignments(tokens);
  const missing = SETTING_NAMES.filter((name) => !assignments.has(name));
  const config: Record<string, string | number> = {};
  for (const { name, value, used } of assignments.values()) {
    if (isSettingName(name.text)) {
      const setting = typeof value === "bigint" ? Number(value) : value;
      const requirement = unmetRequirement(name.text, setting);
      const shown = typeof setting === "string" ? `the string ${quote(setting)}` : setting;
      if (requirement) throw tokens.fault(name, `${name.text} must be ${requirement}, not ${shown}`);
      config[name.text] = setting;
    } else if (!used && missing.length > 0) {
      // It may be a misspelling of a missing name, whose standard value would then apply unnoticed.
      throw tokens.fault(name, `unknown setting ${quote(name.text)}; not yet set: ${missing.join(", ")}`);
    }
  }
  return config;
}

/** A `cfg.py` that Python 2 reads as these settings. */
export function formatConfig(config: Config): string {
  const literal = (value: string | number): string =>
    typeof value === "string" ? `'${value.replace(/['\\]/g, "\\$&")}'` : String(value);
  const text = SETTING_NAMES.map((name) => `${name} = ${literal(config[name])}\n`).join("");
  return /[^\n -~]/.test(text) ? `# coding: utf-8\n${text}` : text;
}

function readAssignments(tokens: Tokens): Map<string, Assignment> {
  const assignments = new Map<string, Assignment>();
  const lookUp = (name: string): PythonValue | undefined => {
    const earlier = assignments.get(name);
    if (earlier) earlier.used = true;
    return earlier?.value;
  };
  while (!tokens.done) {
    const first = tokens.take();
    if (first.kind === "end") continue;
    // A string on its own is a docstring.
    if (first.kind !== "string") {
      if (first.kind !== "name" || !tokens.takeSymbol("=")) {
        const cause = `expected NAME = value at ${quote(first.text)}; this file is read as data, never run`;
        throw tokens.fault(first, cause);
      }
      assignments.set(first.text, { name: first, value: readValue(tokens, lookUp), used: false });
    }
    if (tokens.peek().kind !== "end") throw tokens.unexpected(tokens.peek(), "the end of the line");
  }
  return assignments;
}
