import type fc from "fast-check";
import type { Control, NamedInput } from "../../spec/rule.ts";
import type { RuleId } from "../../spec/rule-ids.ts";
import type { Files } from "../files/write.ts";
import type { Mishap } from "../process/completion.ts";
import type { Launcher } from "../process/launcher.ts";
import type { Finding, ShiftResult, TargetName } from "../report/report.ts";
import type { Convention } from "./options.ts";

export interface Case<Input = unknown, Expected = unknown> extends NamedInput<Input> {
  readonly expected: Expected;
}

/** What came of giving a program one input. `crash` marks an answer from a program that then died. */
export type Attempt<Answer> =
  | { readonly answer: Answer; readonly crash?: Mishap }
  | { readonly mishap: Mishap }
  | { readonly skipped: string };

/** One job's way of calling the program. */
export interface Adapter<Input, Answer> {
  run(input: Input, seconds: number): Promise<Attempt<Answer>>;
  /** Ends any process that is kept between cases. */
  reset?(): Promise<void>;
}

/** A judge's account of a wrong answer. */
export type Fault = Pick<Finding, "message" | "suspects" | "expected" | "actual" | "fingerprint"> &
  Partial<Pick<Finding, "verdict" | "notes" | "images" | "stderr">> & {
    /** A busy machine could have caused it, so it counts only if it happens again. */
    readonly timing?: boolean;
  };

/** A misreading, ready to answer like a program. It throws `ImitatedCrash` where that program would die. */
export interface Imitation<Input, Answer> {
  readonly rule: string;
  readonly summary: string;
  answer(input: Input): Answer;
}

/** How a target makes cases of its own, and smaller ones. */
export interface Fuzzing<Input> {
  readonly arbitrary: fc.Arbitrary<Input>;
  readonly checkRuns: number;
  readonly shrinkRuns: number;
  /** All small inputs, the smallest first. */
  smallest(): Iterable<Input>;
  rulesIn(input: Input): RuleId[];
  shrink(input: Input): Iterable<Input>;
  controls?(input: Input): Control<Input>[];
}

/** All that the runner knows about one kind of program. */
export interface Target<Input = unknown, Expected = unknown, Answer = unknown> {
  readonly name: TargetName;
  /** What its users call such a program. */
  readonly noun: string;
  readonly rules: readonly { readonly id: RuleId; readonly statement: string }[];
  readonly defaultTimeout: number;
  /** Cores that one case needs to itself, if it is timed. */
  readonly coresPerCase?: number;
  readonly fuzzing?: Fuzzing<Input>;
  readonly imitations: readonly Imitation<Input, Answer>[];

  /** The fixed cases, the smallest first. */
  cases(): Case<Input, Expected>[];
  expect(input: Input): Expected;
  /** Refuses a convention that cannot work, and otherwise gives each job its adapter. */
  connect(convention: Convention): (launcher: Launcher) => Adapter<Input, Answer>;
  judge(input: Input, expected: Expected, answer: Answer): Fault | undefined;
  /** What to report of an answer, right or wrong. */
  record?(input: Input, answer: Answer): Omit<ShiftResult, "case"> | undefined;

  size(input: Input): number;
  describe(input: Input): Pick<Finding, "input" | "data">;
  describeExpected(expected: Expected): string;
  /** The inverse of `describe`, for data from a file. */
  restore(stored: Pick<Finding, "input" | "data">, source: string): Promise<Input>;
  /** A case as plain files. */
  files(input: Input, expected: Expected): Files;
  /** Whether those files make a folder that the program can be run in. */
  readonly runsInFolder: boolean;
}

/** Large cases are costly for slow programs and slow models alike. Their ids say so. */
export function isLarge(caseId: string): boolean {
  return caseId.includes("/large/");
}
