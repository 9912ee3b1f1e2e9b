import type { Failure } from "../../contract/report.ts";

/** The case as it was run, before any shrinking. */
export function unshrunk(failure: Failure): Failure {
  const {
    case: id,
    rules,
    problem,
    original,
    shrinking,
    folder,
    controls,
    pattern,
    after,
    ...rest
  } = failure;
  return { case: id, rules, problem, ...(original ?? rest) };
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
