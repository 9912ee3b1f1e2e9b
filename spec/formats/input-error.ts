/** Where in a file a fault lies. Both count from 1. */
export interface Place {
  readonly line: number;
  readonly column?: number;
}

/** Something the user gave us cannot be used. The message is complete: file, place and cause. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(source: string, cause: string, place?: Place) {
    super(`${[source, place?.line, place?.column].filter((part) => part !== undefined).join(":")}: ${cause}`);
  }
}

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of the path is a file, not a folder",
  EEXIST: "a file of that name is in the way",
  ENOSPC: "the disk is full",
  EROFS: "the file system is read-only",
};

/** Puts a failed read or write of `path` in plain words. */
export function fileError(path: string, action: "read" | "write", error: unknown): InputError {
  const { code, message } = error as { code?: string; message?: string };
  return new InputError(path, `cannot ${action}: ${SYSTEM_CAUSES[code ?? ""] ?? message}`);
}
