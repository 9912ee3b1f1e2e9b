import type { Failure } from "./report.ts";

/** A judge's account of a wrong answer. */
export type Fault = Pick<Failure, "message" | "suspects" | "expected" | "actual" | "fingerprint"> &
  Partial<Pick<Failure, "verdict" | "notes" | "images" | "stderr">> & {
    /** A busy machine could have caused it, so it counts only if it happens again. */
    readonly timing?: boolean;
    /** What the program did, for the saved failure to keep beside the input. */
    readonly recording?: unknown;
  };
