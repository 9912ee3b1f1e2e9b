import { execFileSync } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { HAS_PROC } from "./platform.ts";

/** The descriptors of a pipe's two ends. */
export interface Pipe {
  readonly reader: number;
  readonly writer: number;
}

/**
 * Real pipes for a robot's input and output. What Node calls a pipe is a socket, and on a socket Linux cannot open
 * /dev/stdin or /dev/stdout. macOS can, and there Node is never told when a named pipe's last writer has gone.
 */
export function makePipes(): { input: Pipe; output: Pipe } | undefined {
  if (!HAS_PROC) return undefined;
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), "gridassay-pipes-"));
    const [input, output] = [join(folder, "input"), join(folder, "output")];
    execFileSync("mkfifo", [input, output], { stdio: "ignore" });
    return { input: openEnds(input), output: openEnds(output) };
  } catch {
    return undefined;
  } finally {
    if (folder !== undefined) rmSync(folder, { recursive: true, force: true });
  }
}

function openEnds(path: string): Pipe {
  // Opening one end blocks until the other is open. A stand-in reader lets both be opened in blocking mode.
  const standIn = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(path, constants.O_WRONLY);
  const reader = openSync(path, constants.O_RDONLY);
  closeSync(standIn);
  return { reader, writer };
}
