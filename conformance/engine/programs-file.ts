import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { InputError } from "../../spec/formats/input-error.ts";
import { checkValues, given, LIST } from "../contract/option.ts";
import type { Options } from "../contract/options.ts";
import { OPTIONS } from "../contract/options.ts";
import type { Target } from "../contract/target.ts";
import { readJson } from "../system/json.ts";

export interface Entry {
  readonly name: string;
  /** Throws if the entry is faulty, which must not keep the others from running. */
  options(): Options;
}

/** A path is looked for in the working directory, and then beside the list. */
function located(word: string, folder: string): string {
  if (isAbsolute(word) || !/[./]/.test(word) || existsSync(word)) return word;
  return existsSync(join(folder, word)) ? join(folder, word) : word;
}

function isRecord(value: unknown): value is object {
  return value instanceof Object && !Array.isArray(value);
}

function optionsOf(value: unknown, path: string, name: string, target: Target): Options {
  const source = `${path}, entry "${name}"`;
  const { command, ...own }: Options = isRecord(value) ? value : { command: value as string[] };
  if (command !== undefined && !(LIST.accepts(command) && command.length > 0))
    throw new InputError(source, 'the command must be a list of words, such as ["python3", "a.py"]');
  // An entry says how its program is called. The cases and the limits are the same for all.
  const allowed = Object.entries(target.options).flatMap(([key, { group, recorded }]) =>
    group === "program" && recorded && !(key in OPTIONS) ? key : [],
  );
  const stray = Object.keys(own).find((key) => !allowed.includes(key));
  if (stray) throw new InputError(source, `"${stray}" is none of ${["command", ...allowed].join(", ")}`);
  checkValues(target.options, own, source);
  const locate = (word: string): string => located(word, dirname(path));
  const files = given(target.options, own).flatMap(({ name, option, value }) =>
    option.reads ? [[name, `${value}`.replace(option.reads, locate)]] : [],
  );
  if (!command && files.length === 0) throw new InputError(source, "needs a command or a function");
  return { ...own, ...Object.fromEntries(files), command: command?.map(locate) };
}

/** Reads `{"name": ["python3", "a.py"], ...}`. An entry may also be an object, with a convention of its own. */
export function readPrograms(path: string, target: Target): Entry[] {
  const programs = readJson(path);
  if (!isRecord(programs) || Object.keys(programs).length === 0) {
    throw new InputError(path, 'this must name the programs, as in {"first": ["python3", "first.py"]}');
  }
  return Object.entries(programs).map(([name, value]) => ({
    name,
    options: () => optionsOf(value, path, name, target),
  }));
}
