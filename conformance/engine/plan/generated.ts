import fc from "fast-check";
import type { NamedInput } from "../../../spec/rule.ts";
import type { Fuzzing, Target } from "../../contract/target.ts";

/** Inputs are drawn in blocks with seeds of their own, so that a long run holds only one block at a time. */
const BLOCK = 100;

/** Goes up whenever a seeded or swept case comes to stand for another input. */
export const GENERATOR = 2;

export function generatedId(target: Target, { seed, exhaustive }: Generation, number: number): string {
  return `${target.name}/${exhaustive ? "exhaustive" : `generated/seed-${seed}`}/${number}`;
}

export function isSweptId(id: string): boolean {
  return /^\w+\/(large\/)?sweep\//.test(id);
}

export function isGeneratedId(id: string): boolean {
  return /^\w+\/(generated\/seed--?\d+|exhaustive)\/\d+$/.test(id);
}

function* drawn(fuzzing: Fuzzing<unknown>, seed: number): Generator<unknown> {
  for (let block = 0; ; block++) {
    // The multiplier spreads seeds apart, so that runs with neighbouring seeds share no block.
    const blockSeed = (Math.imul(seed, 0x9e3779b1) + block) | 0;
    yield* fc.sample(fuzzing.arbitrary, { seed: blockSeed, numRuns: BLOCK, unbiased: true });
  }
}

export interface Generation {
  readonly seed: number;
  readonly runs: number;
  readonly exhaustive: boolean;
}

/** The generated cases of a run, each tagged with the rules that it exercises. */
export function* generatedCases(target: Target, generation: Generation): Generator<NamedInput<unknown>> {
  const { seed, runs, exhaustive } = generation;
  const { fuzzing } = target;
  if (!fuzzing || runs === 0) return;
  let number = 0;
  for (const input of exhaustive ? fuzzing.smallest() : drawn(fuzzing, seed)) {
    yield { id: generatedId(target, generation, ++number), rules: fuzzing.rulesIn(input), input };
    if (number >= runs) return;
  }
}
