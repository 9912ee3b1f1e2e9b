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
  });
}

/** Shows that each rule's property tests its rule: it fails for every misreading that a small input can show. */
export function describeProperties({ rules, right, misreadings }) {
  test.each(rules)("the property of $id fails for each misreading of it", (rule) => {
    const passes = ({ entries }) =>
      !fc.check(rule.property({ ...right, ...entries }), { endOnFailure: true, numRuns: 3000 }).failed;
    const own = misreadings.filter(
      (misreading) => misreading.rule === rule.id && !misreading.needsLargeInput,
    );
    expect(own).not.toEqual([]);
    expect(own.filter(passes).map(({ summary }) => summary)).toEqual([]);
  });
}
