import { closeSync, openSync, rmSync, writeFileSync } from "node:fs";
import type { Socket } from "node:net";
import { join } from "node:path";
import { execa, type Options } from "execa";
import { InputError } from "../../spec/formats/input-error.ts";
import { NamedPipes } from "./pipes.ts";
import { kill, Workspace } from "./workspace.ts";

const STDERR_TAIL_BYTES = 2000;

/** How long the pipes of a killed process group may take to close. */
const CLOSING_MILLISECONDS = 300;

export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
}

export interface StartOptions {
  readonly cwd?: string;
  /** The whole input, or undefined to keep a pipe open. */
  readonly input?: string;
}

/** A running program, which leads a process group of its own. */
export interface Child {
  readonly stdin: Socket | undefined;
  readonly stdout: Socket;
  readonly exited: Promise<Exit>;
  readonly stdoutClosed: Promise<void>;
  /** The end of what it has written to stderr. */
  stderr(): string;
  /** Kills it with its children, and waits until what they had written is read. */
  stop(): Promise<void>;
}

export const TIME_UP = Symbol("time up");

/** The promise's value, or `TIME_UP`. Output that was waiting while this process was busy still counts. */
export function within<Value>(
  milliseconds: number,
  promise: Promise<Value>,
): Promise<Value | typeof TIME_UP> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => setImmediate(resolve, TIME_UP), Math.min(milliseconds, 2 ** 31 - 1));
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function closing(socket: Socket): Promise<void> {
  return new Promise((resolve) => socket.on("error", () => {}).once("close", () => resolve()));
}

/** Starts programs for one job, one at a time. */
export class Launcher {
  readonly workspace = new Workspace();
  readonly #env = { ...process.env, [this.workspace.mark]: "1" };
  #pipes: NamedPipes | undefined;
  halted = false;

  /** Kills what is running, and from now on anything that is started. */
  halt(): void {
    this.halted = true;
    this.workspace.killAll();
  }

  /** Writes a temporary file, and gives its path. */
  file(name: string, content: string): string {
    const path = join(this.workspace.folder, name);
    // Overwriting a file makes ext4 flush it to disk, which takes as long as starting a program.
    rmSync(path, { force: true });
    writeFileSync(path, content);
    return path;
  }

  start([file = "", ...words]: readonly string[], { cwd, input }: StartOptions): Child {
    const pipes = this.#pipes ?? new NamedPipes(this.workspace);
    this.#pipes = undefined;
    const stdin =
      input === undefined
        ? pipes.toStdin()
        : { socket: undefined, theirs: openSync(this.file("input", input), "r") };
    const [stdout, stderr] = [pipes.from("stdout"), pipes.from("stderr")];
    const descriptors = [stdin.theirs, stdout.theirs, stderr.theirs];
    const stdio = descriptors as unknown as Options["stdio"];
    const child = execa(file, words, {
      cwd,
      stdio,
      env: this.#env,
      extendEnv: false,
      detached: true,
      reject: false,
    });
    for (const descriptor of descriptors) closeSync(descriptor);
    const { pid } = child;
    if (pid !== undefined) this.workspace.groups.add(pid);
    if (this.halted) this.workspace.killAll();

    let tail: Buffer = Buffer.alloc(0);
    stdin.socket?.on("error", () => {});
    stderr.socket.on("data", (chunk: Buffer) => {
      tail = Buffer.concat([tail, chunk.subarray(-STDERR_TAIL_BYTES)]).subarray(-STDERR_TAIL_BYTES);
    });
    const stdoutClosed = closing(stdout.socket);
    const closed = Promise.all([stdoutClosed, closing(stderr.socket)]);
    const exited = child.then(({ exitCode, signal, originalMessage }): Exit => {
      if (pid === undefined) throw new InputError(file, `cannot be started: ${originalMessage}`);
      return { code: exitCode ?? null, signal: signal ?? null };
    });

    const stop = async (): Promise<void> => {
      if (pid !== undefined && this.workspace.groups.delete(pid)) kill(-pid);
      stdin.socket?.destroy();
      if ((await within(CLOSING_MILLISECONDS, closed)) === TIME_UP) this.workspace.killAll();
      // Only pipes that nobody holds any more, and that no input is left in, can serve the next program.
      else if (!stdin.socket) this.#pipes = pipes;
      stdout.socket.destroy();
      stderr.socket.destroy();
      await child;
    };
    const stderrText = (): string => this.workspace.anonymise(tail.toString());
    return { stdin: stdin.socket, stdout: stdout.socket, exited, stdoutClosed, stderr: stderrText, stop };
  }
}
