import { execFileSync } from "node:child_process";
import { closeSync, constants, openSync } from "node:fs";
import { Socket } from "node:net";
import type { Workspace } from "./workspace.ts";

const { O_RDONLY, O_WRONLY, O_NONBLOCK } = constants;

/** Our end of a pipe, and the descriptor to hand to the program. */
export interface Pipe {
  readonly socket: Socket;
  readonly theirs: number;
}

/**
 * Named pipes for one program at a time. Node's own pipes are sockets, on which /dev/stdout cannot be opened,
 * and on a plain file each opening of /dev/stdout would wipe what was printed before.
 */
export class NamedPipes {
  readonly #paths: Record<"stdin" | "stdout" | "stderr", string>;

  constructor(workspace: Workspace) {
    this.#paths = {
      stdin: workspace.freshPath("stdin"),
      stdout: workspace.freshPath("stdout"),
      stderr: workspace.freshPath("stderr"),
    };
    try {
      execFileSync("mkfifo", Object.values(this.#paths), { stdio: "ignore" });
    } catch (cause) {
      throw new Error("cannot make named pipes with mkfifo; on Windows, run gridassay in WSL", { cause });
    }
  }

  from(stream: "stdout" | "stderr"): Pipe {
    const fd = openSync(this.#paths[stream], O_RDONLY | O_NONBLOCK);
    const theirs = openSync(this.#paths[stream], O_WRONLY);
    return { socket: new Socket({ fd, readable: true, writable: false }), theirs };
  }

  toStdin(): Pipe {
    // Each end waits for the other to open, so a reader that does not wait goes first.
    const opener = openSync(this.#paths.stdin, O_RDONLY | O_NONBLOCK);
    const fd = openSync(this.#paths.stdin, O_WRONLY);
    const theirs = openSync(this.#paths.stdin, O_RDONLY);
    closeSync(opener);
    return { socket: new Socket({ fd, readable: false, writable: true }), theirs };
  }
}
