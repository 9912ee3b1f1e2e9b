import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { judgeRobot } from "./judge.ts";
import { ROBOT_RULES, SOUND } from "./rules.ts";

describe.each(ROBOT_RULES)("$id", ({ id, examples, property }) => {
  test("has an example that breaks it", () => {
    expect(examples.some(({ right }) => !right)).toBe(true);
  });

  test.each(examples)("example $name", ({ round, shift, right }) => {
    expect(judgeRobot(round, shift, SOUND)?.rules[0]).toBe(right ? undefined : id);
  });

  test("its property holds", () => {
    fc.assert(property(judgeRobot));
  });
});
