import type { Point } from "../../spec/grid.ts";
import type { Picture } from "../../spec/mining/scenarios/picture.ts";
import type { Trace } from "../../spec/mining/trace.ts";
import type { Profile } from "../../spec/mining/world.ts";

export const VERDICTS = ["wrong-answer", "crash", "timeout", "output-limit", "protocol-error"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** One image of a controller's, as it should be and as it was. The mine before the shift is in `data`. */
export interface ImagePair {
  readonly name: string;
  readonly expected: Picture;
  /** Absent if the controller wrote no such image, or one of another size. */
  readonly actual?: Picture;
  /** The pixel that differs first, or where the robot was when a status did. */
  readonly focus: Point;
}

/**
 * `minimal`: no smaller input that was tried fails. `budget`: the runs were used up. `slow`: the time was.
 * `unsteady`: the same input did not always get the same verdict.
 */
export type ShrinkOutcome = "minimal" | "budget" | "slow" | "unsteady";

/** A failed case. If it was shrunk, its own fields show the result and `original` shows the case as it was. */
export interface Failure {
  readonly case: string;
  readonly rules: readonly string[];
  readonly verdict: Verdict;
  /** What went wrong, in a sentence. */
  readonly message: string;
  /** The rules that the judge holds possible from this input alone, likeliest first. May be empty. */
  readonly suspects: readonly string[];
  /** A solver's grid in the standard alphabet, or a controller's or robot's case in words. */
  readonly input: string;
  /** The case as plain data, where `input` does not hold all of it: a controller's scenario, a robot's mine. */
  readonly data?: unknown;
  /** A grid's cells, or a like measure for other cases. */
  readonly size: number;
  readonly expected: string;
  readonly actual: string;
  /** Further lines of explanation, such as a step's arithmetic. */
  readonly notes?: readonly string[];
  /** The end of the program's stderr, after a crash or a time-out. */
  readonly stderr?: string;
  readonly images?: ImagePair;
  /** Equal for two programs that go wrong in the same way on this input. */
  readonly fingerprint: string;
  /** The shell command that runs this input again. */
  readonly replay: string;
  /** A folder that holds the case as files, to debug in. */
  readonly folder?: string;
  readonly shrinking?: ShrinkOutcome;
  readonly original?: Omit<Failure, "case" | "rules" | "shrinking" | "original" | "controls">;
  /** How the program did on variants of a shrunk input, in each of which some rules have less to decide. */
  readonly controls?: readonly {
    readonly rules: readonly string[];
    readonly change: string;
    readonly fails: boolean;
  }[];
}

export interface RuleResult {
  readonly id: string;
  readonly statement: string;
  readonly passed: number;
  readonly failed: number;
  /** How many of the cases that ran had this rule in play. */
  readonly exercised: number;
}

export interface Diagnosis {
  readonly rule: string;
  readonly summary: string;
  /** `match`: answers like a known misreading on every case compared. `partial`: on some. `evidence`: like none. */
  readonly basis: "match" | "partial" | "evidence";
}

/** `known`: failed, as the known-failing list allows. `unexpected-pass`: on that list, but passed. */
export type CaseStatus = "passed" | "failed" | "skipped" | "known" | "unexpected-pass";

export interface CaseResult {
  readonly id: string;
  /** The case's place in the whole run, from 0, whichever shard ran it. */
  readonly position: number;
  readonly rules: readonly string[];
  readonly status: CaseStatus;
  /** Why it was skipped. */
  readonly reason?: string;
}

/** A robot's shift in one mine. */
export interface ShiftResult {
  readonly case: string;
  readonly mine: string;
  /** The cargo at the end, or 0 after an error. */
  readonly score: number;
  /** The value of ore that was paid for more than once. */
  readonly paidAgain: number;
  /** `score` less `paidAgain`. Rankings use this. */
  readonly fairScore: number;
  readonly purchases: readonly { readonly name: string; readonly clock: number }[];
  /** In seconds. */
  readonly slowestReply: number;
  readonly trace: Trace;
}

export interface Summary {
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
  readonly known: number;
  readonly unexpectedPasses: number;
}

/** The result of one run. It holds no timings but a robot's, so the same seed gives the same report. */
export interface Report {
  readonly format: "gridassay-report";
  readonly formatVersion: 1;
  /** The version of gridassay that made it. */
  readonly version: string;
  readonly mode: "check" | "fuzz" | "replay";
  readonly target: string;
  /** Only for the mining targets. */
  readonly profile?: Profile;
  readonly seed: number;
  readonly command: readonly string[];
  /** The flags that chose the cases and how the program takes them. Shards of one run agree on these. */
  readonly flags: readonly string[];
  readonly shard?: { readonly index: number; readonly count: number };
  readonly conforms: boolean;
  /** Why the run ended before its last case. */
  readonly stopped?: string;
  readonly interrupted?: boolean;
  readonly summary: Summary;
  readonly rules: readonly RuleResult[];
  /** Likeliest first. */
  readonly diagnosis: readonly Diagnosis[];
  /** Smallest first. */
  readonly failures: readonly Failure[];
  /** Every case in order, but past the first 1,000 only those that failed or were on the known-failing list. */
  readonly cases: readonly CaseResult[];
  /** Only for a robot. */
  readonly shifts?: readonly ShiftResult[];
}

export interface ProgramReport extends Report {
  readonly name: string;
  /** Wall time for its cases. */
  readonly seconds: number;
  /** Why it could not be run at all. Its report is then empty. */
  readonly error?: string;
}

export interface Comparison {
  readonly format: "gridassay-comparison";
  readonly formatVersion: 1;
  readonly target: string;
  readonly profile?: Profile;
  readonly seed: number;
  /** Best first: robots by the sum of their fair scores, other programs by fewest failures. */
  readonly programs: readonly ProgramReport[];
}
