import type { Comparison, Failure, ProgramReport, Report } from "../contract/report.ts";
import { UNEXPECTED_PASS, unlistedCases } from "../contract/text/wording.ts";

/** One line of a test log, as JUnit and TAP both see it. */
export interface TestPoint {
  readonly name: string;
  readonly outcome: "passed" | "failed" | "skipped" | "known";
  readonly message?: string;
  readonly failure?: Failure;
}

export interface Suite {
  readonly name: string;
  readonly report: Report;
  readonly points: readonly TestPoint[];
}

function pointsOf(report: Report & Partial<Pick<ProgramReport, "error">>): TestPoint[] {
  const failures = new Map(report.failures.map((failure) => [failure.case, failure]));
  const points = report.cases.map(({ id: name, status, reason }): TestPoint => {
    if (status === "unexpected-pass") return { name, outcome: "failed", message: UNEXPECTED_PASS };
    const failure = failures.get(name);
    const message = status === "known" ? "known to fail" : (failure?.message ?? reason);
    return { name, outcome: status, message, failure };
  });
  const rest = unlistedCases(report);
  if (rest) points.push({ name: rest, outcome: "passed" });
  // A run that was cut short must not look green in a tool that reads only the log.
  if (!report.conforms && points.every(({ outcome }) => outcome !== "failed")) {
    const message = report.error ?? report.stopped ?? "no case was run";
    points.push({ name: "the whole run", outcome: "failed", message });
  }
  return points;
}

export function suitesOf(content: Report | Comparison): Suite[] {
  const reports = "programs" in content ? content.programs : [{ ...content, name: content.target }];
  return reports.map((report) => ({ name: report.name, report, points: pointsOf(report) }));
}
