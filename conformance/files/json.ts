import { z } from "zod";
import { InputError, type Place } from "../../spec/formats/input-error.ts";
import { decodeText } from "../../spec/formats/text.ts";
import { readBytes } from "./read.ts";

function placeOfSyntaxError(text: string, message: string): Place | undefined {
  const position = /position (\d+)/.exec(message)?.[1];
  if (position === undefined) return undefined;
  const lines = text.slice(0, Number(position)).split("\n");
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

export function readJson(path: string): unknown {
  const text = decodeText(readBytes(path), path);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const cause = message.replace(/ (in JSON )?at position.*|, (\.\.\.)?".*/s, "");
    throw new InputError(path, `this is not valid JSON (${cause})`, placeOfSyntaxError(text, message));
  }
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
  const value = readJson(path) as { format?: unknown; formatVersion?: unknown } | null;
  if (value?.format !== format) throw new InputError(path, `this is not ${what}`);
  if (value.formatVersion !== 1) {
    throw new InputError(
      path,
      `it has formatVersion ${JSON.stringify(value.formatVersion)}, and this gridassay reads only 1`,
    );
  }
  return value;
}
