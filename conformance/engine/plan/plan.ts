import { InputError } from "../../../spec/formats/input-error.ts";
import type { NamedInput, SweepCase } from "../../../spec/rule.ts";
import type { Options } from "../../contract/options.ts";
import { DEFAULT_SEED, FUZZ_RUNS } from "../../contract/options.ts";
import type { Target } from "../../contract/target.ts";
import { isLarge } from "../../contract/target.ts";
import { counted } from "../../contract/text/wording.ts";
import { readBytes } from "../../system/read.ts";
import { type Generation, generatedCases, generatedId, isGeneratedId } from "./generated.ts";
import type { KnownFailing } from "./known-failing.ts";
import { parseKnownFailing } from "./known-failing.ts";
import { caseMatcher, matcher } from "./patterns.ts";

/** Patterns are tried on this many generated ids, and a filter gives up after this many misses in a row. */
const SEARCH_DEPTH = 10_000;

/** The deep suite has this many times the seeded cases. */
const THOROUGH_FACTOR = 10;

/** A case whose input is built only when it is due. A stored one knows its expected result too. */
export interface LazyCase extends SweepCase<unknown> {
  readonly expected?: unknown;
}

export interface PlannedCase extends LazyCase {
  readonly position: number;
  readonly leftOut: boolean;
  /** What the known-failing list says of it: an id must fail, and what a glob matches may. */
  readonly known?: "must-fail" | "may-fail";
}

export interface Plan {
  readonly cases: IterableIterator<PlannedCase>;
  readonly total: number | undefined;
  readonly notes: readonly string[];
  readonly coverage: string | undefined;
}

export function lazily({ input, ...rest }: NamedInput<unknown>): LazyCase {
  return { ...rest, build: () => input };
}

function generationOf(target: Target, mode: "check" | "fuzz", options: Options): Generation {
  const { seed = DEFAULT_SEED, exhaustive = false, time, thorough } = options;
  const usual = (target.defaults.runs ?? 0) * (thorough ? THOROUGH_FACTOR : 1);
  if (mode === "check") return { seed, exhaustive, runs: target.fuzzing ? (options.runs ?? usual) : 0 };
  if (!target.fuzzing)
    throw new InputError("fuzz", `a ${target.noun} has no generated cases; use check with another --seed`);
  const endless = exhaustive || time !== undefined;
  return { seed, exhaustive, runs: options.runs ?? (endless ? Number.POSITIVE_INFINITY : FUZZ_RUNS) };
}

function readKnown(target: Target, path: string, generatedIds: readonly string[]): KnownFailing {
  const ids = new Set([...target.cases(), ...(target.sweep?.(true) ?? [])].map(({ id }) => id));
  const has = (id: string): boolean => ids.has(id) || (isGeneratedId(id) && id.startsWith(target.name));
  return parseKnownFailing(readBytes(path), path, { ids: [...ids, ...generatedIds], has });
}

function staleNote(path: string, { length }: readonly string[]): string {
  return `${path} has ${counted(length, "stale id")}, of cases that another version generated. They are ignored; --write-known-failing renews the list.`;
}

/** The cases of this run or shard, the large ones last. Faulty patterns and lists are refused before any case runs. */
export function planRun(target: Target, mode: "check" | "fuzz", options: Options): Plan {
  const { run = [], skip = [], thorough = false, knownFailing, shard = { index: 1, count: 1 } } = options;
  const generation = generationOf(target, mode, options);
  const isSwept = mode === "check" && (thorough || generation.runs > 0);
  const golden = mode === "check" ? target.cases().map(lazily) : [];
  const fixed = [...golden, ...((isSwept && target.sweep?.(thorough)) || [])];

  const searched = run.length + skip.length > 0 || knownFailing ? Math.min(generation.runs, SEARCH_DEPTH) : 0;
  const generatedIds = Array.from({ length: searched }, (_, n) => generatedId(target, generation, n + 1));
  const names = [...target.rules, ...fixed].map(({ id }) => id).concat(generatedIds);
  const [isChosen, isLeftOut] = [caseMatcher("--run", run, names), caseMatcher("--skip", skip, names)];
  const list = knownFailing === undefined ? undefined : readKnown(target, knownFailing, generatedIds);
  const globs = list?.globs.map(matcher) ?? [];
  const knownAs = (id: string): PlannedCase["known"] =>
    list?.ids.has(id) ? "must-fail" : globs.some((matches) => matches(id)) ? "may-fail" : undefined;

  function* chosen(): Generator<LazyCase> {
    const wanted = fixed.filter((named) => run.length === 0 || isChosen(named));
    yield* wanted.filter(({ id }) => !isLarge(id));
    let misses = 0;
    for (const named of generatedCases(target, generation)) {
      const isWanted = run.length === 0 || isChosen(named);
      misses = isWanted && !isLeftOut(named) ? 0 : misses + 1;
      if (misses > SEARCH_DEPTH && !generation.exhaustive) break;
      if (isWanted) yield lazily(named);
    }
    yield* wanted.filter(({ id }) => isLarge(id));
  }

  function* cases(): Generator<PlannedCase> {
    let position = 0;
    for (const named of chosen()) {
      if (position % shard.count === shard.index - 1)
        yield { ...named, position, leftOut: isLeftOut(named), known: knownAs(named.id) };
      position++;
    }
  }

  const total = Math.ceil((fixed.length + generation.runs - shard.index + 1) / shard.count);
  return {
    cases: cases(),
    total: run.length === 0 && Number.isFinite(total) ? total : undefined,
    notes: [
      ...(target.warnings?.() ?? []),
      ...(list?.stale.length ? [staleNote(`${knownFailing}`, list.stale)] : []),
    ],
    coverage: isSwept && run.length + skip.length === 0 ? target.coverage?.(thorough) : undefined,
  };
}
