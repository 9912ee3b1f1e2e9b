import { MINING_RULEBOOKS } from "../../../spec/mining/profiles.ts";
import {
  flawIn,
  linesOf,
  type Outcome,
  observed,
  PARTS,
  type Part,
  PROCESS_RULES,
  withParts,
} from "../../../spec/mining/scenarios/outcome.ts";
import type { Observation } from "../../../spec/mining/scenarios/play.ts";
import { type Scenario, worldOf } from "../../../spec/mining/scenarios/scenario.ts";
import type { Report } from "../../contract/report.ts";
import type { Game, Response, Target } from "../../contract/target.ts";
import { callInProcess } from "../call.ts";
import type { Play } from "../functions.ts";

const SKIPPED = "they are about processes and files, which play has no part in";

/** A rule that a problem names keeps its counts. */
function withRulesSkipped(report: Report, parts: ReadonlySet<Part>): Report {
  const unseen = Object.entries(PARTS).flatMap(([part, { rule }]) => (parts.has(part as Part) ? [] : rule));
  const candidates: readonly string[] = [...PROCESS_RULES, ...unseen];
  const skipped = report.rules.filter(({ id, failed }) => candidates.includes(id) && failed === 0);
  const { coverage: _coverage, notes = [], ...rest } = report;
  const note = `play was judged on its ${[...parts].join(", ") || "errors"} alone. Rules skipped: ${skipped.map(({ id }) => id).join(", ")}.`;
  return {
    ...rest,
    rules: report.rules.map((rule) => (skipped.includes(rule) ? { ...rule, passed: 0, exercised: 0 } : rule)),
    notes: [...notes, note],
  };
}

/** The controller's target with `play` for the program, and the function that marks in a report what went unjudged. */
export function playing(target: Target, play: Play): { target: Target; finish(report: Report): Report } {
  const { fuzzing, judge, profile = "classic" } = target as Game<Scenario, Observation, Observation>;
  // A part that it has given once is due from then on: leaving it out on some path is a bug.
  const parts = new Set<Part>();

  async function run(scenario: Scenario, seconds: number): Promise<Response<Observation>> {
    const lines = linesOf(scenario);
    if (!lines || scenario.files || scenario.habits) return { skipped: SKIPPED };
    const world = worldOf(structuredClone(scenario));
    const size = { width: world.mine.width, height: world.mine.height };
    const read = (value: unknown): Response<Observation> => {
      const flaw = flawIn(value);
      if (flaw) {
        const message = `What play returned cannot be judged: ${flaw}.`;
        return { fault: { verdict: "protocol-error", message, output: "", stderr: "" } };
      }
      for (const part of Object.keys(value as Outcome)) parts.add(part as Part);
      return { answer: observed(value as Outcome, size, MINING_RULEBOOKS[profile]) };
    };
    const called = await callInProcess(() => play(world, lines), read, seconds);
    return "answer" in called ? called.answer : called;
  }

  const logic: Pick<Game<Scenario, Observation, Observation>, "fuzzing" | "connect" | "judge"> = {
    // The forms of a generated case's files are incidental, so it is played without them and not skipped.
    fuzzing: fuzzing && {
      ...fuzzing,
      arbitrary: fuzzing.arbitrary.map(({ files: _files, ...plain }) => plain),
    },
    connect: () => () => ({ run }),
    judge: (scenario, expected, actual) => judge(scenario, expected, withParts(expected, actual, parts)),
  };
  return {
    target: { ...target, ...logic, runsInFolder: false } as Target,
    finish: (report) => withRulesSkipped(report, parts),
  };
}
