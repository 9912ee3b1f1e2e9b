import { InputError } from "../../../spec/formats/input-error.ts";
import type { NamedInput } from "../../../spec/rule.ts";
import type { Options } from "../../contract/options.ts";
import { DEFAULT_SEED, FUZZ_RUNS } from "../../contract/options.ts";
import type { Target } from "../../contract/target.ts";
import { type Generation, generatedCases, generatedId, isGeneratedId } from "./generated.ts";
import { readKnownFailing } from "./known-failing.ts";
import { caseMatcher } from "./patterns.ts";

/** Patterns are tried on this many generated ids, and a filter gives up after this many misses in a row. */
const SEARCH_DEPTH = 10_000;

/** A case that is due to run. A generated one has no `expected` until it does. */
export interface PlannedCase extends NamedInput<unknown> {
  readonly expected?: unknown;
  readonly position: number;
  readonly leftOut: boolean;
  readonly mayFail: boolean;
}

export interface Plan {
  readonly cases: Iterator<PlannedCase>;
  readonly total: number | undefined;
}

function generationOf(target: Target, mode: "check" | "fuzz", options: Options): Generation {
  const { seed = DEFAULT_SEED, exhaustive = false, time } = options;
  if (mode === "check")
    return { seed, exhaustive, runs: target.fuzzing ? (options.runs ?? target.defaults.runs ?? 0) : 0 };
  if (!target.fuzzing)
    throw new InputError("fuzz", `a ${target.noun} has no generated cases; use check with another --seed`);
  const endless = exhaustive || time !== undefined;
  return { seed, exhaustive, runs: options.runs ?? (endless ? Number.POSITIVE_INFINITY : FUZZ_RUNS) };
}

/** The cases of this run or shard, in order. Faulty patterns and lists are refused before any case runs. */
export function planRun(target: Target, mode: "check" | "fuzz", options: Options): Plan {
  const { run = [], skip = [], knownFailing, shard = { index: 1, count: 1 } } = options;
  const generation = generationOf(target, mode, options);
  const fixed = mode === "check" ? target.cases() : [];

  const searched = run.length + skip.length > 0 ? Math.min(generation.runs, SEARCH_DEPTH) : 0;
  const generatedIds = Array.from({ length: searched }, (_, n) => generatedId(target, generation, n + 1));
  const names = [...target.rules, ...fixed].map(({ id }) => id).concat(generatedIds);
  const [isChosen, isLeftOut] = [caseMatcher("--run", run, names), caseMatcher("--skip", skip, names)];

  const fixedIds = new Set(knownFailing === undefined ? [] : target.cases().map(({ id }) => id));
  const isCase = (id: string): boolean =>
    fixedIds.has(id) || (isGeneratedId(id) && id.startsWith(target.name));
  const known = knownFailing === undefined ? new Set() : readKnownFailing(knownFailing, isCase);

  function* cases(): Generator<PlannedCase> {
    let [position, misses] = [0, 0];
    for (const source of [fixed, generatedCases(target, generation)]) {
      for (const named of source) {
        const chosen = run.length === 0 || isChosen(named);
        const leftOut = isLeftOut(named);
        misses = chosen && !leftOut ? 0 : misses + 1;
        if (misses > SEARCH_DEPTH && !generation.exhaustive) return;
        if (!chosen) continue;
        if (position % shard.count === shard.index - 1)
          yield { ...named, position, leftOut, mayFail: known.has(named.id) };
        position++;
      }
    }
  }

  const whole = fixed.length + generation.runs;
  const total = Math.ceil((whole - shard.index + 1) / shard.count);
  return { cases: cases(), total: run.length === 0 && Number.isFinite(whole) ? total : undefined };
}
