import { range } from "../../grid-sweep.ts";
import type { RuleId } from "../../rule-ids.ts";
import type { MiningRulebook } from "../rulebook.ts";
import type { Scenario } from "../scenarios/scenario.ts";

export interface Member {
  readonly name: string;
  /** Only in the thorough list. */
  readonly thorough?: boolean;
  /** Costly for a slow controller. */
  readonly large?: boolean;
  /** If the replies run out before the shift ends, a last turn is added that ends it. */
  build(): Scenario;
}

/** Cases that between them cover one aspect of a controller's input. */
export interface Family {
  readonly name: string;
  readonly rules: readonly RuleId[];
  members(rules: MiningRulebook): Member[];
}

/** A case costs a process, and a command next to nothing. This many still suit a slow controller and the shrinker. */
export const COMMANDS_IN_A_CASE = 300;

/** The items in as few equal parts as will do. Each part also takes the first `overlap` items of the next. */
export function inParts<Item>(items: readonly Item[], most: number, overlap = 0): Item[][] {
  const count = Math.ceil(items.length / most);
  const length = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, part) =>
    items.slice(part * length, (part + 1) * length + overlap),
  );
}

/** Each power of two and of ten with the numbers on both sides of it, in order, from 1 to `most`. */
export function aroundPowers(most: number): number[] {
  const powers = [...range(1, 52).map((n) => 2 ** n), ...range(1, 15).map((n) => Number(`1e${n}`))];
  const numbers = new Set(powers.flatMap((power) => [power - 1, power, power + 1]));
  return [...numbers].filter((number) => number <= most).sort((a, b) => a - b);
}

/** The shortest list in which every run of `length` items occurs: a de Bruijn sequence, by Martin's rule. */
export function inEveryOrder<Item>(items: readonly Item[], length: number): Item[] {
  const seen = new Set<number>();
  const order: number[] = Array(length - 1).fill(0);
  for (let run = 0; ; ) {
    const start = (run * items.length) % items.length ** length;
    const next = items.findLastIndex((_, index) => !seen.has(start + index));
    if (next < 0) return order.map((index) => items[index] as Item);
    run = start + next;
    seen.add(run);
    order.push(next);
  }
}

/** Soft ores whose values tell which pixels were cut. */
export const ORES = [
  ["x", 1, 1],
  ["y", 30, 0],
  ["z", 1000, 2],
] as const;

/** With these rows too, the cargo tells which paint lay on each cut line. */
export const PAINTS = [
  ["_", 7, 0],
  ["o", 200, 1],
  ["O", 5000, 0],
] as const;
