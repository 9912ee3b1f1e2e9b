import type { Explainer } from "../../contract/explainer.ts";
import type { Problem } from "../../contract/report.ts";
import type { Failed } from "../run/pool.ts";
import { errorLine, withoutValues } from "./error-line.ts";

/** What can be said of a problem, before its failures are counted. */
export type Account = Omit<Problem, "case" | "explains">;

function crashAccount({ message, stderr = "" }: Failed["fault"]): Account {
  const line = errorLine(stderr);
  const [ending = message] = message.split(/(?<=\.) /);
  if (line === undefined) return { kind: "crash", title: ending, summary: message };
  return { kind: "crash", title: withoutValues(line), summary: `The program crashes with: ${line}` };
}

/** What one failure shows by itself. Failures whose titles are the same have the same symptom. */
export function symptomOf(explainer: Explainer | undefined, { input, fault }: Failed): Account {
  const { verdict, message: summary, suspects } = fault;
  if (verdict === "memory-limit") return { kind: "memory", title: "uses too much memory", summary };
  if (verdict === "output-limit") return { kind: "output-form", title: "prints too much", summary };
  const [rule] = explainer ? [] : suspects;
  // With nothing to experiment on, the judge's own finding is all there is.
  if (verdict === "crash") return { ...crashAccount(fault), ...(rule && { rule, basis: "evidence" }) };
  if (rule) return { kind: "rule", rule, basis: "evidence", title: `breaks ${rule}`, summary };
  if (verdict === "timeout") return { kind: "timeout", title: "does not finish in time", summary };
  if (verdict === "protocol-error") return { kind: "output-form", title: "breaks the protocol", summary };
  const form = explainer?.wrongForm?.(input, fault);
  if (form)
    return { kind: "output-form", title: form, summary: `The answer is right, but the program ${form}.` };
  return { kind: "unexplained", title: explainer?.symptom(input, fault) ?? "gives a wrong answer", summary };
}
