import { z } from "zod";
import { InputError, type Place } from "../../spec/formats/input-error.ts";
import { decodeText } from "../../spec/formats/text.ts";
import { readBytes } from "./read.ts";

function placeAt(text: string, position: number): Place {
  const lines = text.slice(0, position).split("\n");
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

function placeOfSyntaxError(text: string, message: string): Place | undefined {
  const position = /position (\d+)/.exec(message)?.[1];
  return position === undefined ? undefined : placeAt(text, Number(position));
}

function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const cause = message.replace(/ (in JSON )?at position.*|, (\.\.\.)?".*/s, "");
    throw new InputError(path, `this is not valid JSON (${cause})`, placeOfSyntaxError(text, message));
  }
}

/** For a file that people write. `JSON.parse` would keep the later of two like names, and lose the other in silence. */
export function readJsonWithUniqueNames(path: string): unknown {
  const text = decodeText(readBytes(path), path);
  const value = parseJson(text, path);
  const objects: Set<string>[] = [];
  for (const { 0: token, 1: quoted = "", 2: colon, index } of text.matchAll(
    /("(?:[^"\\]|\\.)*")(\s*:)?|[{}]/g,
  )) {
    if (token === "{") objects.push(new Set());
    if (token === "}") objects.pop();
    if (!colon) continue;
    const name: string = JSON.parse(quoted);
    if (objects.at(-1)?.has(name))
      throw new InputError(path, `the name ${quoted} is used twice`, placeAt(text, index));
    objects.at(-1)?.add(name);
  }
  return value;
}

/** The value, once it is known to fit the schema. The error names the first field that does not. */
export function validated<Value>(schema: z.ZodType<Value>, value: unknown, source: string): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = z.core.toDotPath(issue?.path ?? []);
  throw new InputError(source, `${field ? `at ${field}: ` : ""}${issue?.message}`);
}

/** Reads one of our own stored formats, and tells another kind of file from a newer version of this one. */
export function readStored(path: string, format: string, what: string): unknown {
  const value = parseJson(decodeText(readBytes(path), path), path) as {
    format?: unknown;
    formatVersion?: unknown;
  } | null;
  if (value?.format !== format) throw new InputError(path, `this is not ${what}`);
  if (value.formatVersion !== 1) {
    throw new InputError(
      path,
      `it has formatVersion ${JSON.stringify(value.formatVersion)}, and this gridassay reads only 1`,
    );
  }
  return value;
}
