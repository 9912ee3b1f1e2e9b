import { describe, expect, test } from "vitest";
import { check } from "./check.ts";
import { rogueSolver } from "./dev/testing/in-process.ts";
import { sandbox } from "./dev/testing/runner.ts";
import { OTHER_PROBLEMS, ruleTests } from "./reporters/rule-tests.ts";
import { loadTarget } from "./targets/index.ts";
import { testRules } from "./vitest.ts";

describe("the reference", () => {
  for (const target of ["rogue", "bricks"])
    testRules(target, { batch: true, jobs: 1, runs: 0, skip: ["*/large/*"] });
});

async function testsOf(options) {
  const narrow = { run: ["rogue/wake"], runs: 0, input: "lines", saveDir: sandbox().folder };
  const tests = ruleTests(await check("rogue", { ...narrow, ...options }), await loadTarget("rogue"));
  return { tests, red: [...tests].filter(([, { failure }]) => failure).map(([title]) => title) };
}

test("a broken rule's test alone fails, with the problem and its smallest input", async () => {
  const { tests, red } = await testsOf({ solve: rogueSolver("tells monsters apart by letter") });
  expect(red).toEqual(["rogue.wake"]);
  expect(tests.get("rogue.wake").failure).toMatch(/apart by letter.*input +expected +actual.*@/s);
});

test("a problem that names no rule fails the last test, and no rule passes without a case", async () => {
  const { tests, red } = await testsOf({ timeout: 0.01, solve: () => new Promise(() => {}) });
  expect(red).toEqual([OTHER_PROBLEMS]);
  expect(tests.get(OTHER_PROBLEMS).failure).toContain("timeout");
  expect([...tests.values()].filter(({ skipped }) => skipped)).toHaveLength(7);
});

test("so do an interrupted run, and a pass that was listed as a known failure", async () => {
  const solve = rogueSolver();
  expect((await testsOf({ solve, signal: AbortSignal.abort() })).red).toEqual([OTHER_PROBLEMS]);
  const knownFailing = `${sandbox({ known: "rogue/challenge/example-1" }).folder}/known`;
  expect((await testsOf({ solve, knownFailing, run: ["*/example-1"] })).red).toEqual([OTHER_PROBLEMS]);
});
