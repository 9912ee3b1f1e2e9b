import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import { Socket } from "node:net";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { fileError, InputError } from "../../spec/formats/input-error.ts";
import { errorCode } from "../descriptors.ts";
import { Link } from "./link.ts";
import { makePipes } from "./pipes.ts";
import { waitFor } from "./waiting.ts";
import { startWatchdog } from "./watchdog.ts";

const GRACE_SECONDS = 0.3;
const POLL_SECONDS = 0.005;
const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const HAS_GROUPS = process.platform !== "win32";
const PLAIN_PIPES = ["pipe", "pipe"] as const;

interface Robot {
  readonly child: ChildProcess;
  readonly toRobot: Writable;
  readonly fromRobot: Readable;
  readonly exited: Promise<unknown>;
}

/** Runs a robot for as long as `converse` takes, and a moment more. Whatever happens, it leaves no process. */
export async function withRobot(
  command: readonly [string, ...string[]],
  errorFile: string,
  converse: (link: Link) => Promise<void>,
): Promise<void> {
  const watchdog = startWatchdog();
  try {
    const robot = await start(command, errorFile, watchdog.guard);
    const interrupt = (name: (typeof INTERRUPTS)[number]): void => {
      signalAll(robot, "SIGKILL");
      process.exit(128 + constants.signals[name]);
    };
    for (const name of INTERRUPTS) process.on(name, interrupt);
    try {
      await converse(new Link(robot.toRobot, robot.fromRobot));
      await waitFor(GRACE_SECONDS, robot.exited);
    } finally {
      await stop(robot);
      for (const name of INTERRUPTS) process.off(name, interrupt);
    }
  } finally {
    await watchdog.dismiss();
  }
}

async function start(
  [program, ...args]: readonly [string, ...string[]],
  errorFile: string,
  onStart: (processGroup: number) => void,
): Promise<Robot> {
  const log = openLog(errorFile);
  const pipes = makePipes();
  const robotEnds = pipes ? [pipes.input.reader, pipes.output.writer] : undefined;
  try {
    const child = spawn(program, args, { detached: HAS_GROUPS, stdio: [...(robotEnds ?? PLAIN_PIPES), log] });
    if (child.pid === undefined) await once(child, "spawn");
    onStart(child.pid as number);
    return {
      child,
      toRobot: pipes ? new Socket({ fd: pipes.input.writer, readable: false }) : (child.stdin as Writable),
      fromRobot: pipes
        ? new Socket({ fd: pipes.output.reader, writable: false })
        : (child.stdout as Readable),
      exited: new Promise((resolve) => child.on("exit", resolve)),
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
  try {
    return HAS_GROUPS ? process.kill(-(child.pid as number), signal) : child.kill(signal);
  } catch {
    return false;
  }
}
