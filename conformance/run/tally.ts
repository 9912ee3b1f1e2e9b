import type { PlannedCase } from "../cases/plan.ts";
import type { CaseResult, CaseStatus, ShiftResult } from "../report/report.ts";
import type { Trial } from "./crew.ts";
import type { Counterexample } from "./shrink.ts";

/** Passes beyond this position are counted but not listed, so a long run takes no more memory than a short one. */
const LISTED_CASES = 1000;

export const MOST_FAILURES = 1000;

export interface FailedCase extends Counterexample {
  readonly id: string;
}

function statusOf({ mayFail }: PlannedCase, { fault, skipped }: Trial): CaseStatus {
  if (skipped !== undefined) return "skipped";
  if (fault) return mayFail ? "known" : "failed";
  return mayFail ? "unexpected-pass" : "passed";
}

/** The results of a run so far. */
export class Tally {
  readonly counts: Record<CaseStatus, number> = {
    passed: 0,
    failed: 0,
    skipped: 0,
    known: 0,
    "unexpected-pass": 0,
  };
  readonly rules = new Map<string, { passed: number; exercised: number }>();
  readonly cases: CaseResult[] = [];
  readonly failures: FailedCase[] = [];
  readonly shifts: ShiftResult[] = [];
  done = 0;
  timeouts = 0;
  slowestPass = 0;

  add(planned: PlannedCase, trial: Trial): void {
    const { id, position, rules, input } = planned;
    const status = statusOf(planned, trial);
    this.done++;
    this.counts[status]++;
    if (position < LISTED_CASES || (status !== "passed" && status !== "skipped")) {
      this.cases.push({
        id,
        position,
        rules,
        status,
        ...(trial.skipped !== undefined && { reason: trial.skipped }),
      });
    }
    if (trial.shift) this.shifts.push({ case: id, ...trial.shift });
    if (status === "skipped") return;
    for (const rule of rules) {
      const count = this.rules.get(rule) ?? { passed: 0, exercised: 0 };
      count.exercised++;
      if (!trial.fault) count.passed++;
      this.rules.set(rule, count);
    }
    if (!trial.fault) this.slowestPass = Math.max(this.slowestPass, trial.seconds);
    if (status !== "failed" || !trial.fault) return;
    this.failures.push({ id, input, fault: trial.fault });
    if (trial.fault.verdict === "timeout") this.timeouts++;
  }
}
