import type { Problem, Report } from "../../contract/report.ts";

/** The problems of a report that has only a diagnosis: one for each rule in it, and one for the other failures. */
export function problemsOf({ diagnosis, failures }: Pick<Report, "diagnosis" | "failures">): Problem[] {
  const named = diagnosis.map((entry): Problem => {
    const own = failures.filter(({ rules }) => rules[0] === entry.rule);
    const example = own[0] ?? failures[0];
    return { kind: "rule", ...entry, title: entry.rule, case: example?.case, explains: own.length };
  });
  const others = failures.filter(({ rules }) => diagnosis.every(({ rule }) => rule !== rules[0]));
  const [first] = others;
  if (!first) return named;
  const rest = { title: "other failures", summary: first.message, case: first.case, explains: others.length };
  return [...named, { kind: "unexplained", ...rest }];
}
