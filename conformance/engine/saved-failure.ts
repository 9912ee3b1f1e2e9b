import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { toFlags } from "../contract/option.ts";
import type { Options } from "../contract/options.ts";
import type { Failure } from "../contract/report.ts";
import type { Target } from "../contract/target.ts";
import { shellLine } from "../system/command.ts";
import { digest } from "../system/digest.ts";
import { writeAtomically, writeFiles } from "../system/write.ts";
import type { Failed } from "./run/pool.ts";

const DEFAULT_FOLDER = ".gridassay";

/** A run in a read-only folder still gets its report: its failures are then saved among the temporary files. */
function defaultFolder(): string {
  try {
    mkdirSync(DEFAULT_FOLDER, { recursive: true });
    accessSync(DEFAULT_FOLDER, constants.W_OK);
    if (!existsSync(join(DEFAULT_FOLDER, ".gitignore")))
      writeAtomically(join(DEFAULT_FOLDER, ".gitignore"), "*\n");
    return DEFAULT_FOLDER;
  } catch {
    return join(tmpdir(), `saved-by-gridassay-${process.getuid?.() ?? 0}`);
  }
}

export function replayCommand(target: Target, file: string, options: Options): string {
  const program = options.command?.length ? ["--", ...options.command] : [];
  return shellLine(["gridassay", "replay", file, ...toFlags(target.options, options, "program"), ...program]);
}

export function failureOf(
  target: Target,
  id: string,
  rules: readonly string[],
  { input, fault }: Failed,
  replay: string,
): Failure {
  const { verdict, message, suspects, expected, actual, notes, stderr, images, fingerprint } = fault;
  return {
    case: id,
    rules,
    verdict,
    message,
    suspects,
    ...target.describe(input),
    size: target.size(input),
    expected,
    actual,
    ...(notes?.length && { notes }),
    ...(stderr && { stderr }),
    ...(images && { images }),
    fingerprint,
    replay,
  };
}

/** Saves a failure under a name made from its content, so that one run never overwrites another's. */
export function saveFailure(target: Target, id: string, { input, fault }: Failed, options: Options): string {
  const head = {
    format: "gridassay-failure",
    formatVersion: 1,
    target: target.name,
    profile: target.profile,
  };
  const text = `${JSON.stringify({ ...head, case: id, ...target.describe(input), recording: fault.recording }, undefined, 1)}\n`;
  const path = join(options.saveDir ?? defaultFolder(), `${target.name}-${digest(text)}.json`);
  writeAtomically(path, text);
  return path;
}

/** Writes the case as files, beside its saved failure. */
export function saveFolder(target: Target, input: unknown, savedFailure: string): string {
  const folder = savedFailure.replace(/\.json$/, "");
  // Someone may be debugging in the folder that an earlier run made for this same case.
  if (!existsSync(folder)) writeFiles(folder, target.files(input, target.expect(input)));
  return folder;
}
