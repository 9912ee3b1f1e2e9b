import fc from "fast-check";
import { describe, expect, test } from "vitest";

/** The checks that every game's list of rules must pass. */
export function describeRules({ rules, rulebooks, misreadings, checkExample }) {
  describe.each(rules)("$id", (rule) => {
    test("has a statement, examples and a misreading", () => {
      expect(rule.statement).toMatch(/\.$/);
      expect(rule.examples.length).toBeGreaterThan(0);
      expect(misreadings.map((misreading) => misreading.rule)).toContain(rule.id);
    });

    test.each(rule.examples)("example $name", (example) => checkExample(example, rule));

    test.each(Object.keys(rulebooks))("its property holds for the %s rulebook", (name) => {
      fc.assert(rule.property(rulebooks[name]));
    });

    test("its property fails for a misreading of it", () => {
      const [right] = Object.values(rulebooks);
      const fails = ({ entries }) =>
        fc.check(rule.property({ ...right, ...entries }), { endOnFailure: true, numRuns: 200 }).failed;
      expect(misreadings.some((misreading) => misreading.rule === rule.id && fails(misreading))).toBe(true);
    });
  });
}
