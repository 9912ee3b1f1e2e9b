import type { Report } from "../../contract/report.ts";

interface Standing {
  readonly rank: number;
  readonly total: number;
  readonly paidAgain: number;
  /** The fair score in each mine. */
  readonly scores: readonly (number | undefined)[];
}

export function totalOf({ shifts = [] }: Report, field: "fairScore" | "paidAgain" = "fairScore"): number {
  return shifts.reduce((sum, shift) => sum + shift[field], 0);
}

export function leaderboard(robots: readonly Report[]): { mines: string[]; rows: Standing[] } {
  const mines = [...new Set(robots.flatMap(({ shifts = [] }) => shifts.map(({ mine }) => mine)))];
  const rows = robots.map((robot) => ({
    rank: 1 + robots.filter((other) => totalOf(other) > totalOf(robot)).length,
    total: totalOf(robot),
    paidAgain: totalOf(robot, "paidAgain"),
    scores: mines.map((name) => robot.shifts?.find(({ mine }) => mine === name)?.fairScore),
  }));
  return { mines, rows };
}
