import { z } from "zod";
import { InputError } from "../../spec/formats/input-error.ts";
import type { Options } from "../contract/options.ts";
import type { Report } from "../contract/report.ts";
import type { Target } from "../contract/target.ts";
import { readStored, validated } from "../system/json.ts";
import { assembleReport, headerOf, resultsOf } from "./report/assemble.ts";
import { runInputs } from "./run/pipeline.ts";
import type { Result } from "./run/pool.ts";
import { WorkerPool } from "./run/pool.ts";
import { Tally } from "./run/tally.ts";
import { failureOf, replayCommand } from "./saved-failure.ts";

const SAVED_FAILURE = z.object({
  target: z.string(),
  profile: z.custom<Report["profile"]>().optional(),
  case: z.string(),
  input: z.string(),
  data: z.unknown().optional(),
});

type SavedFailure = z.infer<typeof SAVED_FAILURE>;

export function readSavedFailure(path: string): SavedFailure {
  return validated(SAVED_FAILURE, readStored(path, "gridassay-failure", "a saved failure"), path);
}

/** Runs a program on one saved failure. The expected result is worked out afresh. */
export async function replay(
  target: Target,
  saved: SavedFailure,
  path: string,
  options: Options,
): Promise<Report> {
  const input = await target.restore(saved, path);
  const rules = target.fuzzing?.rulesIn(input) ?? target.rules.map(({ id }) => id);
  const pool = new WorkerPool(target, options);
  const tally = new Tally();
  function accept(result: Result): boolean {
    if (result.skipped) throw new InputError(path, `this case cannot be run: ${result.skipped}`);
    tally.add({ id: saved.case, position: 0, rules }, result);
    return false;
  }
  await runInputs(pool, [input], accept, options).finally(() => pool.close());
  const command = replayCommand(target, path, options);
  const failures = [...tally.failures].map(([id, failed]) => failureOf(target, id, rules, failed, command));
  return assembleReport(target, headerOf(target, "replay", options), resultsOf(tally, failures));
}
