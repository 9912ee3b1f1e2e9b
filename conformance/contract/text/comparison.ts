import type { ProgramReport } from "../report.ts";

/** Past this many rules, a comparison leaves out those that every program keeps. */
export const MOST_COLUMNS = 8;

export function verdictOf({ conforms, error, interrupted }: ProgramReport): string {
  return error !== undefined ? "not run" : interrupted ? "interrupted" : conforms ? "pass" : "fail";
}

export function remarkOn({
  error,
  diagnosis: [first],
  failures,
  stopped,
}: ProgramReport): string | undefined {
  return error ?? (first && `${first.rule}: ${first.summary}`) ?? failures[0]?.message ?? stopped;
}

export function rulesShown(programs: readonly ProgramReport[]): string[] {
  const results = programs.flatMap(({ rules }) => rules);
  const all = [...new Set(results.map(({ id }) => id))];
  return all.filter(
    (rule) => all.length <= MOST_COLUMNS || results.some(({ id, failed }) => id === rule && failed),
  );
}
