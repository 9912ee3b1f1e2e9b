import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../../spec/formats/input-error.ts";
import { decodePng } from "../../../spec/formats/png.ts";
import { LIMITS } from "../../../spec/limits.ts";
import { laidOutFiles } from "../../../spec/mining/scenarios/layouts.ts";
import { abridgeLog, FINAL_IMAGE, type Observation } from "../../../spec/mining/scenarios/play.ts";
import { LINGER_SECONDS, type Scenario, waitingTime } from "../../../spec/mining/scenarios/scenario.ts";
import type { Mine } from "../../../spec/mining/world.ts";
import type { Response } from "../../contract/target.ts";
import { runToCompletion, textOf } from "../../system/completion.ts";
import type { Launcher } from "../../system/launcher.ts";
import { readBytes } from "../../system/read.ts";
import type { Program } from "./program.ts";
import { PUPPET_SCRIPT, puppetCommand, puppetScript, RECORDS } from "./puppet.ts";

/** File times come from a clock that ticks coarsely. */
const CLOCK_SLACK_SECONDS = 0.05;

/** The folder that a controller runs a scenario in. */
export function scenarioFiles(scenario: Scenario): Map<string, string | Uint8Array> {
  const files = laidOutFiles(scenario);
  if (scenario.habits?.leftovers) {
    for (const name of [scenario.config.ERRORFILE, FINAL_IMAGE])
      files.set(name, "Left over from an earlier run.\n".repeat(9));
  }
  return files.set(PUPPET_SCRIPT, puppetScript(scenario));
}

function readText(path: string): string | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? textOf(readFileSync(path)) : undefined;
}

function linesOf(text: string | undefined): string[] | undefined {
  // A line that lacks its newline is marked, since it would not have reached a real robot.
  return text
    ?.replace(/[^\n]$/, "$& (no newline)\n")
    .split("\n")
    .slice(0, -1);
}

function readImage(path: string): Mine | string {
  try {
    return decodePng(readBytes(path), path);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.slice(path.length + 2);
  }
}

/** Load can only make the first status later, so a right controller is never called hasty. */
function wasHasty(folder: string, initTime: number): boolean {
  const [launched = 0, started = 0, heard] = [PUPPET_SCRIPT, RECORDS.arguments, RECORDS.firstStatus].map(
    (name) => statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs,
  );
  if (heard === undefined || initTime === 0) return false;
  return (
    (heard - launched) / 1000 < initTime - CLOCK_SLACK_SECONDS || (heard - started) / 1000 < initTime / 4
  );
}

function terminationIn(folder: string): Observation["termination"] {
  if (existsSync(join(folder, RECORDS.outlived))) return "never";
  return existsSync(join(folder, RECORDS.graced)) ? "after-grace" : "at-once";
}

function observationIn(folder: string, { config, habits }: Scenario, output: string): Observation {
  const heard = linesOf(readText(join(folder, RECORDS.heard))) ?? [];
  const hasLastMessage = heard.length > 0 && !/^\S*\d/.test(heard.at(-1) ?? "");
  const log = readText(join(folder, config.ERRORFILE));
  const images = readdirSync(folder).filter((name) => name === FINAL_IMAGE || /^snap.*\.png$/.test(name));
  return {
    arguments: linesOf(readText(join(folder, RECORDS.arguments))),
    statuses: hasLastMessage ? heard.slice(0, -1) : heard,
    lastMessage: hasLastMessage ? heard.at(-1) : undefined,
    results: output.match(/^(Score =|Error:).*/gm) ?? [],
    log: log === undefined ? undefined : abridgeLog(log),
    images: Object.fromEntries(images.sort().map((name) => [name, readImage(join(folder, name))])),
    hasty: wasHasty(folder, config.INITTIME),
    termination: habits?.lingers ? terminationIn(folder) : undefined,
  };
}

/** A controller may exit before the puppet has written down its last message. */
async function awaitPuppet(folder: string, { habits, replies }: Scenario, launcher: Launcher): Promise<void> {
  if (!existsSync(join(folder, RECORDS.heard))) return;
  const isLate = replies.some((reply) => typeof reply === "object" && reply.send === "after");
  const last = join(folder, habits?.lingers ? RECORDS.outlived : RECORDS.done);
  const deadline = performance.now() + (habits?.lingers ? 1000 * LINGER_SECONDS + 300 : isLate ? 100 : 500);
  while (!existsSync(last) && performance.now() < deadline && !launcher.halted) await sleep(2);
}

/** Runs a controller on one scenario in a folder of its own, and gathers what it did. */
export function observe(
  launcher: Launcher,
  { command, files }: Program,
  scenario: Scenario,
  seconds: number,
): Promise<Response<Observation>> {
  return launcher.workspace.inFolder(async (folder) => {
    for (const [name, content] of files) writeFileSync(join(folder, name), content, { mode: 0o755 });
    for (const [name, content] of scenarioFiles(scenario)) writeFileSync(join(folder, name), content);
    const { output, stopped, crash } = await runToCompletion(
      launcher,
      [...command, ...puppetCommand(scenario)],
      {
        cwd: folder,
        input: "",
        seconds: seconds + waitingTime(scenario),
        outputLimit: LIMITS.outputBytes,
        afterExit: () => awaitPuppet(folder, scenario, launcher),
      },
    );
    if (stopped) return { fault: stopped };
    const answer = observationIn(folder, scenario, output);
    // The exit status is no part of the rules. It only explains a missing result.
    return { answer, fault: answer.results.length === 0 ? crash : undefined };
  });
}
