import type { Misreading } from "../../spec/rule.ts";
import type { RuleId } from "../../spec/rule-ids.ts";
import type { Fault } from "./fault.ts";

/** Something about an input that can be counted, and at which a bug can begin. */
export interface Measure<Input> {
  /** What is counted, in the plural: "columns". */
  readonly name: string;
  /** Small inputs stay below this, so that a smallest failure which reaches it says something. */
  readonly notable: number;
  /** It takes a run of the model, which is too slow for the largest inputs. */
  readonly isCostly?: boolean;
  of(input: Input): number;
}

/** An input like the failing one, but changed in one respect. */
export interface Variant<Input> {
  /** Completes "It also fails ...". */
  readonly change: string;
  /** The rules that have less to decide there. */
  readonly rules: readonly RuleId[];
  readonly input: Input;
}

/** A smallest failure, and the program to ask about others like it. */
export interface Inquiry<Input> {
  readonly input: Input;
  readonly fault: Fault;
  /** Whether the program fails on this input too. Undefined if it could not be asked. */
  fails(input: Input): Promise<boolean | undefined>;
}

/** What experiments have shown of a wrong answer. They name a rule only if they point to it. */
export interface Blame {
  readonly rule?: RuleId;
  /** What the program does, in a few words. */
  readonly title: string;
  /** What the experiments showed, in whole sentences. */
  readonly evidence?: string;
}

/** What a game knows about the ways in which programs go wrong. */
export interface Explainer<Input = unknown, Answer = unknown, Rulebook = unknown> {
  readonly misreadings: readonly Misreading<Rulebook>[];
  /** Answers as a program with these entries would. It throws `ImitatedCrash` where that program would die. */
  imitate(input: Input, entries: Partial<Rulebook>): Answer;
  /** The runs that all experiments together need, however few one shrinking is allowed. */
  readonly leastRuns: number;
  readonly measures: readonly Measure<Input>[];
  /** The way in which an answer is wrong, as a title. Shrinking keeps it. */
  symptom(input: Input, fault: Fault): string;
  /** For a program that only prints: whether this output is right. */
  isRight?(input: Input, output: string): boolean;
  /** If the output holds the right answer in a wrong form, what the program does wrong. */
  wrongForm?(input: Input, fault: Fault): string | undefined;
  blame(inquiry: Inquiry<Input>): Promise<Blame>;
  variants?(input: Input): Variant<Input>[];
  /** The input as text, with `?` where anything may stand. Undefined if all of it matters. */
  pattern?(inquiry: Inquiry<Input>): Promise<string | undefined>;
}
