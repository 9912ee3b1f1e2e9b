import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Profile } from "../../spec/mining/world.ts";
import { writeAtomically, writeFiles } from "../files/write.ts";
import { shellLine } from "../process/command.ts";
import type { Finding, TargetName } from "../report/report.ts";
import { digest } from "./digest.ts";
import { type CheckOptions, conventionFlags } from "./options.ts";
import type { Counterexample } from "./shrink.ts";
import type { Target } from "./target.ts";

const DEFAULT_FOLDER = ".gridassay";

/** One input on which a program failed, for `replay`. The expected result is worked out afresh. */
export interface SavedFailure extends Pick<Finding, "input" | "data"> {
  readonly format: "gridassay-failure";
  readonly formatVersion: 1;
  readonly target: TargetName;
  readonly profile?: Profile;
  readonly case: string;
}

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

export function replayCommand(file: string, options: CheckOptions): string {
  const program = options.command?.length ? ["--", ...options.command] : [];
  return shellLine(["gridassay", "replay", file, ...conventionFlags(options), ...program]);
}

export function findingOf(target: Target, { input, fault }: Counterexample, replay: string): Finding {
  const { verdict, message, suspects, expected, actual, notes, stderr, images, fingerprint } = fault;
  return {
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
  readonly #options: CheckOptions;
  #folder: string | undefined;

  constructor(target: Target, options: CheckOptions) {
    this.#target = target;
    this.#options = options;
    this.#folder = options.saveDir;
  }

  save(id: string, counterexample: Counterexample, withFolder = false): Finding {
    const [target, { input }] = [this.#target, counterexample];
    const saved: SavedFailure = {
      format: "gridassay-failure",
      formatVersion: 1,
      target: target.name,
      profile: this.#options.profile,
      case: id,
      ...target.describe(input),
    };
    const text = `${JSON.stringify(saved, undefined, 1)}\n`;
    this.#folder ??= defaultFolder();
    const stem = join(this.#folder, `${target.name}-${digest(text)}`);
    writeAtomically(`${stem}.json`, text);
    const finding = findingOf(target, counterexample, replayCommand(`${stem}.json`, this.#options));
    if (!withFolder || !target.runsInFolder) return finding;
    // Someone may be debugging in the folder that an earlier run made for this same case.
    if (!existsSync(stem)) writeFiles(stem, target.files(input, target.expect(input)));
    return { ...finding, folder: stem };
  }
}
