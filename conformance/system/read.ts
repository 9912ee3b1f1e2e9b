import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { fileError, InputError } from "../../spec/formats/input-error.ts";
import { tooLarge } from "../../spec/formats/text.ts";

/** Below the longest string that Node can hold. */
const LARGEST_FILE_BYTES = 500 * 2 ** 20;

export function readBytes(path: string, limitBytes: number = LARGEST_FILE_BYTES): Buffer {
  try {
    if (statSync(path).size > limitBytes) throw tooLarge(path, limitBytes);
    return readFileSync(path);
  } catch (error) {
    throw error instanceof InputError ? error : fileError(path, "read", error);
  }
}

const TAIL_BYTES = 2000;

/** The end of a log, however long it has grown. Empty if there is none. */
export function readTail(path: string): string {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (size === 0) return "";
  const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
  const descriptor = openSync(path, "r");
  readSync(descriptor, tail, { position: size - tail.length });
  closeSync(descriptor);
  return tail.toString();
}
