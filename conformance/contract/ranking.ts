import type { ProgramReport, Report } from "./report.ts";

/** A program's line in a comparison. */
export interface Standing {
  readonly program: ProgramReport;
  /** Programs that tie share it. One that was interrupted has none. */
  readonly rank: number | undefined;
  /** The cases that it was to pass, whether or not it got to them. */
  readonly total: number;
}

type Score = (report: Report) => number;

/** Negative if `a` did better, and 0 for a tie. */
function better(a: ProgramReport, b: ProgramReport, score: Score = () => 0): number {
  const merits = (program: ProgramReport): number[] => [
    Number(!program.interrupted),
    score(program),
    Number(program.conforms),
    program.conforms ? -(program.bytes ?? Number.MAX_SAFE_INTEGER) : program.summary.passed,
  ];
  const theirs = merits(b);
  return merits(a).reduce((lead, merit, index) => lead || (theirs[index] ?? 0) - merit, 0);
}

/** By score, if the target has one. Then those that pass, the shortest first, and the rest by cases passed. */
export function bestFirst(programs: readonly ProgramReport[], score?: Score): ProgramReport[] {
  const notRun = ({ error }: ProgramReport): number => Number(error !== undefined);
  return programs.toSorted((a, b) => better(a, b, score) || notRun(a) - notRun(b));
}

/** All programs are given the same cases, so whichever got furthest tells how many there are. */
function totalOf(programs: readonly ProgramReport[]): number {
  const planned = programs.map(
    ({ planned, summary }) => planned ?? Object.values(summary).reduce((sum, count) => sum + count),
  );
  const leftOut = programs.map(
    ({ cases }) => cases.filter(({ reason }) => reason?.endsWith("--skip")).length,
  );
  return Math.max(0, ...planned) - Math.max(0, ...leftOut);
}

export function standingsOf(programs: readonly ProgramReport[], score?: Score): Standing[] {
  const total = totalOf(programs);
  return programs.map((program) => {
    const ahead = programs.filter((other) => better(other, program, score) < 0).length;
    return { program, total, rank: program.interrupted ? undefined : ahead + 1 };
  });
}
