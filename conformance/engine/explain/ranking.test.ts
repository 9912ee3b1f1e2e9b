import { describe, expect, test } from "vitest";
import { basisOf, bestSplit, firstToFix, isSameProblem, rankFits } from "./ranking.ts";

const counts = (same, different = 0, contradicted = 0) => ({ same, different, contradicted });

test.each([
  [counts(8), "match"],
  [counts(7), "partial"],
  [counts(2), undefined],
  [counts(30, 10), "partial"],
  [counts(30, 11), undefined],
  [counts(40, 0, 2), "partial"],
  [counts(40, 0, 3), undefined],
])("a misreading that fits %j has the basis %s", (fit, basis) => {
  expect(basisOf(fit)).toBe(basis);
});

test("a wide misreading that holds up beats a narrow one, and one that the program contradicts is left out", () => {
  const [narrow, wide, tooWide] = [counts(10), counts(50, 2), counts(52, 0, 30)];
  expect(rankFits([narrow, tooWide, wide])).toEqual([wide, narrow]);
});

describe("the measure at which a bug begins", () => {
  const split = (change = {}) => ({
    failedBelow: 0,
    passedBelow: 500,
    failedAbove: 40,
    passedAbove: 20,
    refuted: false,
    insufficient: false,
    isRound: false,
    ...change,
  });

  test.each([
    ["fewer passes above it", { passedAbove: 300 }],
    ["no failures below it", { failedBelow: 30 }],
    ["no passing variant that has as much", { insufficient: true }],
  ])("is the one with %s", (_why, worse) => {
    expect(bestSplit([split(worse), split()], 0)).toEqual(split());
  });

  test("is a round number, if that sorts the cases nearly as well", () => {
    const round = split({ isRound: true, passedAbove: 40 });
    expect(bestSplit([split(), round], 0)).toBe(round);
  });

  test.each([[{ refuted: true }], [{ passedBelow: 0 }], [{ passedAbove: 61 }]])(
    "is none with %j",
    (change) => {
      expect(bestSplit([split(change)], 0.4)).toBeUndefined();
    },
  );
});

test("what is no rule's fault comes first, then what explains most, and what is unexplained last", () => {
  const problems = Object.entries({ unexplained: 90, size: 9, rule: 20, timeout: 5, crash: 1 }).map(
    ([kind, explains]) => ({ kind, explains }),
  );
  expect(problems.sort(firstToFix).map(({ kind }) => kind)).toEqual([
    "crash",
    "timeout",
    "rule",
    "size",
    "unexplained",
  ]);
});

test("two exact misreadings of one rule are two problems, but one that fits in part is not", () => {
  const wake = (title, basis) => ({ kind: "rule", rule: "rogue.wake", title, basis });
  expect(isSameProblem(wake("a", "match"), wake("b", "match"))).toBe(false);
  expect(isSameProblem(wake("a (1 % 2)", "evidence"), wake("a (3 % 4)", "evidence"))).toBe(true);
  expect(isSameProblem(wake("a", "partial"), wake("b", "evidence"))).toBe(true);
  expect(isSameProblem(wake("a", "partial"), { ...wake("b", "evidence"), rule: "rogue.move" })).toBe(false);
});
