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

/** Saves failures under names made from their content, so that one run never overwrites another's. */
export class FailureStore {
  readonly #target: Target;
  readonly #options: Options;
  #folder: string | undefined;

  constructor(target: Target, options: Options) {
    this.#target = target;
    this.#options = options;
    this.#folder = options.saveDir;
  }

  save(id: string, rules: readonly string[], failed: Failed, withFolder = false): Failure {
    const [target, { input }] = [this.#target, failed];
    const saved = {
      format: "gridassay-failure",
      formatVersion: 1,
      target: target.name,
      profile: target.profile,
      case: id,
      ...target.describe(input),
    };
    const text = `${JSON.stringify(saved, undefined, 1)}\n`;
    this.#folder ??= defaultFolder();
    const stem = join(this.#folder, `${target.name}-${digest(text)}`);
    writeAtomically(`${stem}.json`, text);
    const failure = failureOf(
      target,
      id,
      rules,
      failed,
      replayCommand(target, `${stem}.json`, this.#options),
    );
    if (!withFolder || !target.runsInFolder) return failure;
    // Someone may be debugging in the folder that an earlier run made for this same case.
    if (!existsSync(stem)) writeFiles(stem, target.files(input, target.expect(input)));
    return { ...failure, folder: stem };
  }
}
