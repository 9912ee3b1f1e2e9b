import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileError } from "../../spec/formats/input-error.ts";

const open = new Set<Workspace>();

function disposeAll(): void {
  for (const workspace of open) workspace.dispose();
}

export function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has gone already.
  }
}

function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A temporary folder and the processes started from it. Neither outlives `dispose`, nor this process. */
export class Workspace {
  readonly folder: string;
  /** Process groups that may still have members. */
  readonly groups = new Set<number>();
  /** An environment variable that every descendant inherits, by which one that left its group is found. */
  readonly mark: string;
  #names = 0;

  constructor() {
    try {
      this.folder = mkdtempSync(join(tmpdir(), "gridassay-"));
    } catch (error) {
      throw fileError(tmpdir(), "write", error);
    }
    this.mark = basename(this.folder).replace("gridassay-", "GRIDASSAY_JOB_");
    if (open.size === 0) process.on("exit", disposeAll);
    open.add(this);
  }

  freshPath(name: string): string {
    return join(this.folder, `${name}-${++this.#names}`);
  }

  /** Runs `work` with an empty folder that is removed afterwards. */
  async inFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
    const folder = this.freshPath("case");
    mkdirSync(folder);
    try {
      return await work(folder);
    } finally {
      orNothing(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
    }
  }

  /** Kills all that was started here. Where there is no /proc, a process that left its group escapes. */
  killAll(): void {
    for (const group of this.groups) kill(-group);
    for (const pid of orNothing(() => readdirSync("/proc")) ?? []) {
      if (
        /^\d+$/.test(pid) &&
        orNothing(() => readFileSync(`/proc/${pid}/environ`))?.includes(`${this.mark}=`)
      ) {
        kill(Number(pid));
      }
    }
  }

  /** The text with this folder's random name taken out, so that reports are the same from run to run. */
  anonymise(text: string): string {
    return text.replace(new RegExp(`${basename(this.folder)}(/[a-z]+)-\\d+`, "g"), "gridassay$1");
  }

  dispose(): void {
    this.killAll();
    orNothing(() => rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 }));
    open.delete(this);
    if (open.size === 0) process.off("exit", disposeAll);
  }
}
