import { fileError } from "../spec/formats/input-error.ts";

// Plain system calls: process.stdin and process.stdout take longer to set up than a small run takes in all.
const { readSync, writeSync } = process.getBuiltinModule("node:fs");

export const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Waits for at least one byte, and returns how many came: 0 at the end of the input. */
export function readSome(descriptor: number, into: Uint8Array): number {
  return whenReady(() => readSync(descriptor, into, 0, into.length, null));
}

/** Writes to standard output. Throws EPIPE as it is, so that the caller can end quietly when nobody reads. */
export function print(output: string | Uint8Array): void {
  try {
    writeAll(STDOUT, output);
  } catch (error) {
    throw errorCode(error) === "EPIPE" ? error : fileError("standard output", "write", error);
  }
}

/** Writes a line to standard error. */
export function warn(message: string): void {
  try {
    writeAll(STDERR, `gridassay-ref: ${message}\n`);
  } catch {
    // There is nowhere left to report this.
  }
}

function writeAll(descriptor: number, output: string | Uint8Array): void {
  const bytes = typeof output === "string" ? Buffer.from(output) : output;
  for (let written = 0; written < bytes.length; ) {
    written += whenReady(() => writeSync(descriptor, bytes, written));
  }
}

/** An inherited descriptor may be non-blocking, and Node has no way to wait on one without its event loop. */
function whenReady(transfer: () => number): number {
  for (let pause = 0.05; ; pause = Math.min(2 * pause, 10)) {
    try {
      return transfer();
    } catch (error) {
      // Windows reports the end of a pipe as an error.
      if (errorCode(error) === "EOF") return 0;
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}
