import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants, openSync } from "node:fs";
import { HAS_PROC } from "./platform.ts";

/** The descriptors of a pipe's two ends. */
export interface Pipe {
  readonly reader: number;
  readonly writer: number;
}

/** The innermost shell is at the end of two pipelines. It gives its pid, and stays until its input closes. */
const TWO_PIPES = `exec 3<&0; : | { : | /bin/sh -c 'exec 5<&0 <&3; echo $$; read _'; } 4<&0`;

/**
 * Real pipes for a robot's input and output. What Node calls a pipe is a socket, and on a socket Linux cannot open
 * /dev/stdin or /dev/stdout. Node cannot make a real one, but it can open those that a shell holds.
 */
export async function makePipes(): Promise<{ input: Pipe; output: Pipe } | undefined> {
  if (!HAS_PROC) return undefined;
  const shell = spawn("/bin/sh", ["-c", TWO_PIPES], { stdio: ["pipe", "pipe", "ignore"], env: {} });
  try {
    const [holder] = await Promise.race([once(shell.stdout, "data"), once(shell, "close")]);
    const ends = (descriptor: number): Pipe => {
      const path = `/proc/${Number(holder)}/fd/${descriptor}`;
      return { reader: openSync(path, constants.O_RDONLY), writer: openSync(path, constants.O_WRONLY) };
    };
    return { input: ends(4), output: ends(5) };
  } catch {
    return undefined;
  } finally {
    shell.stdin.destroy();
  }
}
