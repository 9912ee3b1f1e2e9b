import { z } from "zod";
import { InputError } from "../../spec/formats/input-error.ts";
import { PROFILES } from "../../spec/mining/world.ts";
import { readStored, validated } from "../files/json.ts";
import { assembleReport, headerOf, resultsOf } from "../report/assemble.ts";
import { type Report, TARGET_NAMES } from "../report/report.ts";
import { Crew } from "./crew.ts";
import type { CheckOptions } from "./options.ts";
import { runPipeline } from "./pipeline.ts";
import { DEFAULT_SEED } from "./run.ts";
import { findingOf, replayCommand } from "./saved-failure.ts";
import { Tally } from "./tally.ts";
import { loadTarget, withProfile } from "./targets.ts";

const SAVED_FAILURE = z.object({
  target: z.enum(TARGET_NAMES),
  profile: z.enum(PROFILES).optional(),
  case: z.string(),
  input: z.string(),
  data: z.unknown().optional(),
});

/** Runs a program on one saved failure. */
export async function replay(path: string, given: CheckOptions): Promise<Report> {
  const saved = validated(SAVED_FAILURE, readStored(path, "gridassay-failure", "a saved failure"), path);
  const options = withProfile(saved.target, { ...given, profile: given.profile ?? saved.profile });
  const target = await loadTarget(saved.target, options);
  const input = await target.restore(saved, path);
  const rules = target.fuzzing?.rulesIn(input) ?? target.rules.map(({ id }) => id);
  const crew = new Crew(target, options);
  const tally = new Tally();
  try {
    await runPipeline(crew, {
      items: [{ id: saved.case, position: 0, rules, input, leftOut: false, mayFail: false }].values(),
      work: (_planned, job) => job(input, target.expect(input)),
      accept(planned, trial) {
        if (trial.skipped) throw new InputError(path, `this case cannot be run: ${trial.skipped}`);
        tally.add(planned, trial);
        return false;
      },
      signal: options.signal,
      haltOnStop: true,
    });
  } finally {
    await crew.dismiss();
  }
  const failures = tally.failures.map((failed) => ({
    case: failed.id,
    rules,
    ...findingOf(target, failed, replayCommand(path, options)),
  }));
  const ending = options.signal?.aborted ? { stopped: "interrupted", interrupted: true } : {};
  return assembleReport(
    target,
    { ...headerOf(target, "replay", DEFAULT_SEED, options), ...ending },
    resultsOf(tally, failures),
  );
}
