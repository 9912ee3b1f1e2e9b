import { isUtf8 } from "node:buffer";
import { type Child, type Exit, type Launcher, TIME_UP, within } from "./launcher.ts";

/** A run that gave no answer to judge. */
export interface ProcessFault {
  readonly verdict: "crash" | "timeout" | "output-limit" | "protocol-error";
  readonly message: string;
  readonly output: string;
  readonly stderr: string;
}

export interface Completion {
  readonly output: string;
  readonly stderr: string;
  /** Why the program was stopped, if it did not end by itself. */
  readonly stopped?: ProcessFault;
  /** Set if it ended by itself, but badly. */
  readonly crash?: ProcessFault;
}

export interface RunOptions {
  readonly cwd?: string;
  readonly input: string;
  readonly seconds: number;
  readonly outputLimit: number;
  /** Awaited after the program has exited and before its children are killed. */
  readonly afterExit?: () => Promise<void>;
}

/** Output as text. If it is not UTF-8, each byte above 127 is spelled out, so that nothing is silently mended. */
export function textOf(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString("latin1").replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
}

export function describeExit({ code, signal }: Exit): string {
  return signal ? `The program was killed by ${signal}.` : `The program exited with status ${code}.`;
}

export function timeoutMessage(seconds: number): string {
  return `The program did not finish within ${seconds} s.`;
}

export function floodMessage(limit: number): string {
  return `The program printed more than the limit of ${Math.round(limit / 2 ** 20)} MiB.`;
}

/** How long a program's children may go on printing after it has exited, as the end of a pipeline does. */
const STRAGGLER_MILLISECONDS = 250;

/** Launchers whose program leaves children that hold the pipe and print nothing: waiting for those is no use. */
const leavesIdlers = new WeakSet<Launcher>();

async function awaitStragglers(launcher: Launcher, child: Child): Promise<void> {
  const before = child.stdout.bytesRead;
  const outcome = await within(leavesIdlers.has(launcher) ? 10 : STRAGGLER_MILLISECONDS, child.stdoutClosed);
  if (outcome === TIME_UP && child.stdout.bytesRead === before) leavesIdlers.add(launcher);
}

/** Runs a program to its end, or to a limit, and leaves none of its processes behind. */
export async function runToCompletion(
  launcher: Launcher,
  command: readonly string[],
  options: RunOptions,
): Promise<Completion> {
  const { seconds, outputLimit } = options;
  const child = launcher.start(command, options);
  const chunks: Buffer[] = [];
  const isFlooded = (): boolean => child.stdout.bytesRead > outputLimit;
  const flood = new Promise<undefined>((resolve) => {
    child.stdout.on("data", (chunk: Buffer) => (isFlooded() ? resolve(undefined) : chunks.push(chunk)));
  });
  let exit: Exit | typeof TIME_UP | undefined;
  try {
    exit = await within(1000 * seconds, Promise.race([child.exited, flood]));
    if (typeof exit === "object") {
      await options.afterExit?.();
      await awaitStragglers(launcher, child);
    }
  } finally {
    await child.stop();
  }

  const seen = { output: textOf(Buffer.concat(chunks)), stderr: child.stderr() };
  if (exit === undefined || isFlooded()) {
    return { ...seen, stopped: { ...seen, verdict: "output-limit", message: floodMessage(outputLimit) } };
  }
  if (exit === TIME_UP)
    return { ...seen, stopped: { ...seen, verdict: "timeout", message: timeoutMessage(seconds) } };
  return exit.code === 0
    ? seen
    : { ...seen, crash: { ...seen, verdict: "crash", message: describeExit(exit) } };
}
