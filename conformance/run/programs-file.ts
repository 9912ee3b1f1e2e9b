import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { z } from "zod";
import { InputError } from "../../spec/formats/input-error.ts";
import { readJsonWithUniqueNames, validated } from "../files/json.ts";
import { type Convention, FUNCTION_INPUTS, PROGRAM_INPUTS } from "./options.ts";

const COMMAND = z
  .array(z.string().regex(/^[^\0]*$/), 'must be a list of words, such as ["python3", "a.py"]')
  .min(1, "must name a program");

const ENTRY = z
  .strictObject({
    command: COMMAND,
    input: z.enum([...PROGRAM_INPUTS, ...FUNCTION_INPUTS]),
    dimensions: z.boolean(),
    alphabet: z.string(),
    finalNewline: z.boolean(),
    function: z.string(),
    batch: z.boolean(),
  })
  .partial()
  .refine((entry) => entry.command ?? entry.function, "needs a command or a function");

export interface Entry {
  readonly name: string;
  /** Throws if the entry is faulty, which must not keep the others from running. */
  convention(): Convention;
}

/** A path is looked for in the working directory, and then beside the list. */
function located(word: string, folder: string): string {
  if (isAbsolute(word) || !/[./]/.test(word) || existsSync(word)) return word;
  return existsSync(join(folder, word)) ? join(folder, word) : word;
}

function conventionOf(value: unknown, path: string, name: string): Convention {
  const source = `${path}, entry "${name}"`;
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  const entry: Convention = isObject
    ? validated(ENTRY, value, source)
    : { command: validated(COMMAND, value, source) };
  const folder = dirname(path);
  return {
    ...entry,
    command: entry.command?.map((word) => located(word, folder)),
    ...(entry.function && { function: entry.function.replace(/^.+(?=:)/, (file) => located(file, folder)) }),
  };
}

/** Reads `{"name": ["python3", "a.py"], ...}`. An entry may also be an object, with a convention of its own. */
export function readPrograms(path: string): Entry[] {
  const programs = readJsonWithUniqueNames(path);
  if (
    typeof programs !== "object" ||
    programs === null ||
    Array.isArray(programs) ||
    Object.keys(programs).length === 0
  ) {
    throw new InputError(path, 'this must name the programs, as in {"first": ["python3", "first.py"]}');
  }
  return Object.entries(programs).map(([name, value]) => ({
    name,
    convention: () => conventionOf(value, path, name),
  }));
}
