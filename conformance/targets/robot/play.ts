import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../../spec/formats/input-error.ts";
import { LIMITS } from "../../../spec/limits.ts";
import { worldFiles } from "../../../spec/mining/files/folder.ts";
import { parseTrace } from "../../../spec/mining/files/trace.ts";
import { MINING_RULEBOOKS } from "../../../spec/mining/profiles.ts";
import { FINAL_IMAGE } from "../../../spec/mining/scenarios/play.ts";
import type { Trace } from "../../../spec/mining/trace.ts";
import type { Profile, World } from "../../../spec/mining/world.ts";
import { type Audit, auditShift } from "../../../spec/robot/audit.ts";
import type { Performance } from "../../../spec/robot/judge.ts";
import { type ProcessFault, runToCompletion } from "../../system/completion.ts";
import { digest } from "../../system/digest.ts";
import type { Launcher } from "../../system/launcher.ts";
import { referenceCommand } from "../../system/package.ts";
import { readTail } from "../../system/read.ts";
import { writeFiles } from "../../system/write.ts";

const TRACE_FILE = "shift.trace.json";

export interface PlayedShift extends Performance, Omit<Audit, "firstIllegal"> {
  readonly trace: Trace;
  readonly log: string;
}

export interface Entrant {
  readonly launcher: Launcher;
  readonly command: readonly string[];
  readonly profile: Profile;
}

/** Plays one shift under the reference controller, and audits its record with the model. */
export function playShift(
  { launcher, command, profile }: Entrant,
  world: World,
  seconds: number,
): Promise<PlayedShift | ProcessFault> {
  return launcher.workspace.inFolder(async (folder) => {
    writeFiles(folder, worldFiles(world));
    const controller = referenceCommand(
      "controller",
      "--profile",
      profile,
      "--trace",
      TRACE_FILE,
      "--",
      ...command,
    );
    const { stopped, stderr } = await runToCompletion(launcher, controller, {
      cwd: folder,
      input: "",
      seconds,
      outputLimit: LIMITS.outputBytes,
    });
    const log = launcher.workspace.anonymise(readTail(join(folder, world.config.ERRORFILE)));
    if (stopped) return { ...stopped, stderr: log };
    if (!existsSync(join(folder, TRACE_FILE)))
      throw new InputError("the shift could not be played", stderr.trim());
    const trace = parseTrace(readFileSync(join(folder, TRACE_FILE)), TRACE_FILE);
    const { commands, ending } = trace;
    return {
      ...auditShift(world, MINING_RULEBOOKS[profile], commands),
      commands,
      error: ending.error,
      clock: ending.clock,
      score: ending.error ? 0 : ending.cargo,
      image: digest(readFileSync(join(folder, FINAL_IMAGE))),
      trace,
      log,
    };
  });
}
