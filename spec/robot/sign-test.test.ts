import { expect, test } from "vitest";
import { holmAdjusted, signTest } from "./sign-test.ts";

test.each([
  [0, 0, 1],
  [3, 0, 2 / 8],
  [0, 6, 2 / 64],
  [9, 1, (2 * (1 + 10)) / 1024],
  [2, 8, (2 * (1 + 10 + 45)) / 1024],
  [5, 5, 1],
  [600, 600, 1],
])("%i against %i has the binomial chance %f", (ahead, behind, p) => {
  expect(signTest(ahead, behind)).toBeCloseTo(p, 10);
});

test("of all ways that two equal robots can split 12 mines, fewer than one in twenty is called a difference", () => {
  const wins = Array.from({ length: 2 ** 12 }, (_, split) => split.toString(2).replaceAll("0", "").length);
  const called = wins.filter((ahead) => signTest(ahead, 12 - ahead) < 0.05);
  expect(called).toHaveLength(2 * (1 + 12 + 66));
});

test("Holm's correction multiplies by the tests that remain, and keeps the order", () => {
  expect(holmAdjusted([0.25, 0.0625, 0.125, 0.75])).toEqual([0.5, 0.25, 0.375, 0.75]);
  expect(holmAdjusted([0.25, 0.375])).toEqual([0.5, 0.5]);
});
