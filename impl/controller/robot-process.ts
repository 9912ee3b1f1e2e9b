import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import { Socket } from "node:net";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { fileError, InputError } from "../../spec/formats/input-error.ts";
import type { Trace } from "../../spec/mining/trace.ts";
import { errorCode } from "../descriptors.ts";
import { Link } from "./link.ts";
import { makePipes } from "./pipes.ts";
import { IS_WINDOWS } from "./platform.ts";
import { waitFor } from "./waiting.ts";
import { startWatchdog } from "./watchdog.ts";

const GRACE_SECONDS = 0.3;
const POLL_SECONDS = 0.005;
const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const PLAIN_PIPES = ["pipe", "pipe"] as const;

export type Exit = NonNullable<Trace["robotExit"]>;

interface Robot {
  readonly child: ChildProcess;
  readonly toRobot: Writable;
  readonly fromRobot: Readable;
  readonly exited: Promise<Exit>;
}

/** Runs a robot for as long as `converse` takes, and a moment more. Whatever happens, it leaves no process. */
export async function withRobot<Outcome>(
  command: readonly [string, ...string[]],
  errorFile: string,
  converse: (link: Link, exited: Promise<Exit>) => Promise<Outcome>,
): Promise<Outcome> {
  const watchdog = startWatchdog();
  try {
    const robot = await start(command, errorFile, watchdog?.guard);
    const interrupt = (name: (typeof INTERRUPTS)[number]): void => {
      signalAll(robot, "SIGKILL");
      process.exit(128 + constants.signals[name]);
    };
    for (const name of INTERRUPTS) process.on(name, interrupt);
    try {
      const outcome = await converse(new Link(robot.toRobot, robot.fromRobot), robot.exited);
      await waitFor(GRACE_SECONDS, robot.exited);
      return outcome;
    } finally {
      await stop(robot);
      for (const name of INTERRUPTS) process.off(name, interrupt);
    }
  } finally {
    await watchdog?.dismiss();
  }
}

async function start(
  [program, ...args]: readonly [string, ...string[]],
  errorFile: string,
  onStart?: (processGroup: number) => void,
): Promise<Robot> {
  // Windows needs help to start a script.
  const launch = IS_WINDOWS ? (await import("cross-spawn")).default : spawn;
  const log = openLog(errorFile);
  const pipes = await makePipes();
  const robotEnds = pipes ? [pipes.input.reader, pipes.output.writer] : undefined;
  try {
    const child = launch(program, args, {
      detached: !IS_WINDOWS,
      stdio: [...(robotEnds ?? PLAIN_PIPES), log],
    });
    if (child.pid === undefined) await once(child, "spawn");
    onStart?.(child.pid as number);
    return {
      child,
      toRobot: pipes ? new Socket({ fd: pipes.input.writer, readable: false }) : (child.stdin as Writable),
      fromRobot: pipes
        ? new Socket({ fd: pipes.output.reader, writable: false })
        : (child.stdout as Readable),
      exited: new Promise((resolve) => child.on("exit", (code, signal) => resolve({ code, signal }))),
    };
  } catch (error) {
    throw new InputError(program, `cannot start the robot: ${whyNotStarted(program, error)}`);
  } finally {
    for (const descriptor of [log, ...(robotEnds ?? [])]) closeSync(descriptor);
  }
}

function openLog(errorFile: string): number {
  try {
    return openSync(errorFile, "w");
  } catch (error) {
    throw fileError(errorFile, "write", error);
  }
}

function whyNotStarted(program: string, error: unknown): string {
  if (errorCode(error) === "EACCES")
    return "it is not executable; use chmod +x, or name its interpreter first";
  if (errorCode(error) !== "ENOENT") return (error as Error).message;
  if (!existsSync(program)) return "no such program";
  if (!program.includes("/"))
    return `it is not on the PATH; write ./${program}, or name its interpreter first`;
  return "the interpreter on its #! line is missing, or that line ends in CRLF";
}

async function stop(robot: Robot): Promise<void> {
  const deadline = performance.now() + GRACE_SECONDS * 1000;
  signalAll(robot, "SIGTERM");
  // No event tells when a process group has emptied.
  while (signalAll(robot, 0) && performance.now() < deadline) await waitFor(POLL_SECONDS);
  signalAll(robot, "SIGKILL");
  await robot.exited;
  robot.toRobot.destroy();
  robot.fromRobot.destroy();
}

/** Signals the robot and its children. Returns whether any was left. */
function signalAll({ child }: Robot, signal: NodeJS.Signals | 0): boolean {
  if (IS_WINDOWS) {
    // There are no groups and no gentle signals, and only a process that still runs leads to its children.
    const runs = child.exitCode === null && child.signalCode === null;
    if (runs && signal !== 0)
      spawnSync("taskkill", ["/T", "/F", "/PID", `${child.pid}`], { stdio: "ignore" });
    return runs && child.kill(signal);
  }
  try {
    return process.kill(-(child.pid as number), signal);
  } catch {
    return false;
  }
}
