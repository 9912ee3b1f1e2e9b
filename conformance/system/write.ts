import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { fileError, InputError } from "../../spec/formats/input-error.ts";

import { readBytes } from "./read.ts";

export type Files = Iterable<readonly [name: string, content: string | Uint8Array]>;

/** Writes a file in one step, so that a reader finds the old content or the new, and never a part. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device such as /dev/stdout must be written to, not replaced.
    if (existing && (!existing.isFile() || path.startsWith("/dev/std"))) writeFileSync(path, content);
    else {
      mkdirSync(dirname(path), { recursive: true });
      writeFileAtomic.sync(path, Buffer.from(content), { fsync: false });
    }
  } catch (error) {
    throw fileError(path, "write", error);
  }
}

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of files) writeAtomically(join(folder, name), content);
}

/** Finds out before a long run, not after it, that its result cannot be written. */
export function checkWritable(path: string): void {
  try {
    if (existsSync(path) && statSync(path).isDirectory())
      throw new InputError(path, "cannot write: it is a folder");
    mkdirSync(dirname(path), { recursive: true });
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw error instanceof InputError ? error : fileError(path, "write", error);
  }
}

/** Writes files for a user to keep. Unless `force` is set, nothing is written if one would replace other content. */
export function addFiles(folder: string, files: Files, force: boolean): void {
  const all = [...files];
  for (const [name, content] of force ? [] : all) {
    const path = join(folder, name);
    if (existsSync(path) && !readBytes(path).equals(Buffer.from(content))) {
      throw new InputError(
        path,
        "this file exists with other content; choose another folder, or add --force",
      );
    }
  }
  writeFiles(folder, all);
}
