import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { worldFiles } from "../../../spec/mining/files/folder.ts";
import { parseTrace } from "../../../spec/mining/files/trace.ts";
import type { World } from "../../../spec/mining/world.ts";
import { oreIn, Referee } from "./referee.ts";

const REFERENCE = fileURLToPath(new URL("../../main.js", import.meta.url));
const USAGE_PROBE = new URL("./usage.js", import.meta.url).href;
const TRACE_FILE = "shift.json";

export interface Measurement {
  /** Zero after an error. */
  readonly score: number;
  readonly error: string | undefined;
  readonly oreShare: number;
  readonly paidTwice: number;
  readonly slowestReply: number;
  readonly wallSeconds: number;
  /** These two are NaN if the robot had to be killed. */
  readonly cpuSeconds: number;
  readonly peakBytes: number;
}

/** Plays one real shift, over pipes and under the world's own time limits, and replays it on the rule model. */
export function measureShift(world: World, robotOptions: readonly string[]): Measurement {
  const folder = mkdtempSync(join(tmpdir(), "gridassay-bench-"));
  try {
    for (const [name, content] of worldFiles(world)) writeFileSync(join(folder, name), content);
    const robot = [process.execPath, "--import", USAGE_PROBE, REFERENCE, "robot", ...robotOptions];
    const started = performance.now();
    execFileSync(process.execPath, [REFERENCE, "controller", "--trace", TRACE_FILE, ...robot], {
      cwd: folder,
    });
    const wallSeconds = (performance.now() - started) / 1000;

    const { commands, slowestReply, ending } = parseTrace(readFileSync(join(folder, TRACE_FILE)), TRACE_FILE);
    const referee = new Referee(world, "classic");
    for (const command of commands) referee.obey(command);
    const isConfirmed = referee.shift.robot.cargo === ending.cargo;
    const error = ending.error ?? (isConfirmed ? undefined : "the rule model gives another score");
    return {
      score: error === undefined ? ending.cargo : 0,
      error,
      oreShare: referee.mined / oreIn(world),
      paidTwice: referee.paidTwice,
      slowestReply,
      wallSeconds,
      ...usageIn(readFileSync(join(folder, world.config.ERRORFILE), "utf8")),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function usageIn(log: string): Pick<Measurement, "cpuSeconds" | "peakBytes"> {
  const line = log.split("\n").findLast((text) => text.startsWith("{"));
  if (!line) return { cpuSeconds: Number.NaN, peakBytes: Number.NaN };
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(line);
  return { cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakBytes: maxRSS * 1024 };
}
