import type { Misreading } from "../../../spec/rule.ts";
import type { Measure } from "../../contract/explainer.ts";
import type { Failure } from "../../contract/report.ts";
import type { Failed } from "../run/pool.ts";
import type { Split } from "./ranking.ts";
import type { Account } from "./symptoms.ts";

export interface Threshold extends Split {
  readonly measure: Measure<unknown>;
  /** Its value in the smallest failure, and the greatest value below that in a case that passes. */
  readonly from: number;
  readonly passesAt: number;
}

/** A problem while it is being worked out. */
export interface Cause {
  readonly account: Account;
  /** The failed case that led to it, and the smallest input that was found to show it. */
  readonly case: string;
  readonly example: Failed;
  /** What one process has to be sent first, for the example to fail. */
  readonly after?: readonly unknown[];
  readonly details: Pick<Failure, "shrinking" | "controls" | "pattern">;
  /** What tells, without running the program, whether an input shows it. */
  readonly misreading?: Misreading<unknown>;
  readonly threshold?: Threshold;
}
