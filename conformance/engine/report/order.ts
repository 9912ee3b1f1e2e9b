import type { Failure } from "../../contract/report.ts";

const MOST_SHRUNK = 3;

/** The case as it was run, before any shrinking. */
export function unshrunk(failure: Failure): Failure {
  const { original, shrinking: _shrinking, folder: _folder, controls: _controls, ...rest } = failure;
  return original ? { case: failure.case, rules: failure.rules, ...original } : rest;
}

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

export function smallestFirst(a: Failure, b: Failure): number {
  const isShrunk = (failure: Failure): number => Number(failure.shrinking !== undefined);
  const firstSize = (failure: Failure): number => (failure.original ?? failure).size;
  return (
    a.size - b.size || isShrunk(b) - isShrunk(a) || firstSize(a) - firstSize(b) || compareText(a.case, b.case)
  );
}

function kindOf({ verdict, suspects, rules }: Failure): string {
  return `${verdict} ${suspects[0] ?? rules[0]}`;
}

/**
 * The smallest failure of each kind, and of those the first few. Whatever a whole run would choose, the shard that
 * holds it chooses too, so merged shards can show the same failures.
 */
export function chosenForShrinking(failures: readonly Failure[]): Failure[] {
  const byKind = new Map<string, Failure>();
  for (const failure of failures.toSorted(smallestFirst)) {
    const kind = kindOf(failure);
    if (!byKind.has(kind)) byKind.set(kind, failure);
  }
  return [...byKind.values()].slice(0, MOST_SHRUNK);
}
