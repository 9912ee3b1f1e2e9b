import type fc from "fast-check";
import type { RuleId } from "./rule-ids.ts";

/** A rule of a game. Tests, golden cases, the manual's rule pages and reports all start from these. */
export interface Rule<Example, Rulebook> {
  readonly id: RuleId;
  readonly statement: string;
  /** Worked out from the statement: no code computed their results. */
  readonly examples: readonly Example[];
  /** Holds for every input when `rulebook` reads this rule rightly. */
  property(rulebook: Rulebook): fc.IProperty<unknown[]>;
}

/** A known way to get a rule wrong: the right rulebook with an entry replaced. */
export interface Misreading<Rulebook> {
  readonly rule: RuleId;
  /** Completes the sentence "Your program ...". */
  readonly summary: string;
  readonly entries: Partial<Rulebook>;
}

/** Builds the misreadings of one rule from a table of summaries and the entries that each replaces. */
export function misreadingsOf<Rulebook>(
  rule: RuleId,
  table: Readonly<Record<string, Partial<Rulebook>>>,
): Misreading<Rulebook>[] {
  return Object.entries(table).map(([summary, entries]) => ({ rule, summary, entries }));
}

/** What a misreading throws where the program that it imitates would die. */
export class ImitatedCrash extends Error {}

export function crash(): never {
  throw new ImitatedCrash();
}

/** An input with a stable name, and the rules on which its result hangs. */
export interface NamedInput<Input> {
  readonly id: string;
  readonly rules: readonly RuleId[];
  readonly input: Input;
}

/** A judge's finding. */
export interface Violation<Id extends string = string> {
  /** The rules that could be at fault, likeliest first. */
  readonly rules: readonly Id[];
  readonly message: string;
}

/** The case id for a rule and a name: `rogue.wake` and `zigzag` give `rogue/wake/zigzag`. */
export function caseId(rule: RuleId, name: string): string {
  return `${rule.replace(".", "/")}/${name}`;
}

/** A variant of an input in which some rules have less to decide. If a failure goes away there, they are suspect. */
export interface Control<Input> {
  readonly rules: readonly RuleId[];
  /** Completes "The failure goes away ...". */
  readonly change: string;
  readonly input: Input;
}
