import type { Problem, Report } from "../../contract/report.ts";

/** Gives a report that has only a diagnosis its problems: one for each rule there, and one for the other failures. */
export function withProblems<Stored extends Report>(report: Stored): Stored {
  if (Array.isArray(report.problems)) return report;
  const placeOf = ([rule]: readonly string[]): number => {
    const place = report.diagnosis.findIndex((entry) => entry.rule === rule);
    return place < 0 ? report.diagnosis.length : place;
  };
  const failures = report.failures.map((failure) => ({ ...failure, problem: placeOf(failure.rules) }));
  const explained = (place: number): Pick<Problem, "case" | "explains"> => {
    const own = failures.filter(({ problem }) => problem === place);
    return { case: own[0]?.case, explains: own.length };
  };
  const named = report.diagnosis.map(
    (entry, place): Problem => ({
      kind: "rule",
      ...entry,
      title: `breaks ${entry.rule}`,
      ...explained(place),
    }),
  );
  const summary = failures.find(({ problem }) => problem === named.length)?.message;
  const rest: Problem[] =
    summary === undefined
      ? []
      : [{ kind: "unexplained", title: "other failures", summary, ...explained(named.length) }];
  return { ...report, problems: [...named, ...rest], failures };
}
