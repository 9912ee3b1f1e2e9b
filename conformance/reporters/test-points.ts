import type { Comparison, Failure, Problem, ProgramReport, Report } from "../contract/report.ts";
import { TIMING } from "../contract/report.ts";
import { counted, UNEXPECTED_PASS, unlistedCases } from "../contract/text/wording.ts";

/** One line of a test log, as JUnit and TAP both see it. */
export interface TestPoint {
  readonly name: string;
  readonly outcome: "passed" | "failed" | "skipped" | "known";
  readonly message?: string;
  readonly failure?: Failure;
  /** The problem that the failure is due to, in words. */
  readonly cause?: string;
  readonly seconds?: number;
}

export interface Suite {
  readonly name: string;
  readonly report: Report;
  readonly points: readonly TestPoint[];
}

export function problemLine({ rule, kind, summary, explains, command, case: id }: Problem): string {
  const example = id === undefined ? "" : ` (${counted(explains, "case")}; smallest example: ${id})`;
  return `${rule ?? kind}: ${summary}${command ? ` Run it like this: ${command}` : ""}${example}`;
}

function pointsOf(report: Report & Partial<Pick<ProgramReport, "error">>): TestPoint[] {
  const failures = new Map(report.failures.map((failure) => [failure.case, failure]));
  const points = report.cases.map(({ id: name, status, reason }): TestPoint => {
    if (status === "unexpected-pass") return { name, outcome: "failed", message: UNEXPECTED_PASS };
    const failure = failures.get(name);
    const message = status === "known" ? "known to fail" : (failure?.message ?? reason);
    const problem = report.problems[failure?.problem ?? -1];
    const seconds = report[TIMING]?.cases.get(name);
    return { name, outcome: status, message, failure, cause: problem && problemLine(problem), seconds };
  });
  const rest = unlistedCases(report);
  if (rest) points.push({ name: rest, outcome: "passed" });
  // A run that was cut short must not look green in a tool that reads only the log.
  if (!report.conforms && points.every(({ outcome }) => outcome !== "failed")) {
    const message = report.error ?? report.stopped ?? "no case was run";
    points.push({ name: "the whole run", outcome: "failed", message });
  }
  // Each problem's example comes first, where a reader starts.
  const placeOf = ({ name }: TestPoint): number =>
    report.problems.findIndex((problem) => problem.case === name) >>> 0;
  return points.sort((a, b) => placeOf(a) - placeOf(b));
}

export function suitesOf(content: Report | Comparison): Suite[] {
  const reports = "programs" in content ? content.programs : [{ ...content, name: content.target }];
  return reports.map((report) => ({ name: report.name, report, points: pointsOf(report) }));
}
