// The reference's game logic against the golden files, and nothing else: `npm run mutants` runs this file alone.
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { judgeBricks } from "../spec/bricks/judge.ts";
import { mineOf } from "../spec/mining/scenarios/picture.ts";
import { worldOf } from "../spec/mining/scenarios/scenario.ts";
import { judgeWalk } from "../spec/rogue/judge.ts";

// Loaded anew within each test. Stryker does not count a file that fails to load as a failed test, and it tries a
// mutant of a table only in the tests that build the table.
function reference() {
  vi.resetModules();
  return import("./testing/in-process.ts");
}

const golden = (name) =>
  JSON.parse(readFileSync(new URL(`../golden/${name}.json`, import.meta.url), "utf8")).cases;

test("rogue --path prints two lines, and its walk stops at the last piece", async () => {
  const { walkIn } = await reference();
  for (const { id, input, expected } of golden("rogue")) {
    const output = await walkIn(input);
    expect(judgeWalk(input, output), id).toBeUndefined();
    const steps = output.trim().split(/\s+/).slice(1);
    expect(output, id).toBe(`${expected}${steps.join(" ")}\n`);
    if (steps.length > 0)
      expect(judgeWalk(input, expected + steps.slice(0, -1).join(" "))?.rules, id).toEqual(["rogue.gold"]);
  }
});

test("rogue", async () => {
  const { goldIn } = await reference();
  for (const { id, input, expected } of golden("rogue"))
    expect(`${await goldIn(input)}\n`, id).toBe(expected);
});

test("bricks", async () => {
  const { coverOf } = await reference();
  for (const { id, input } of golden("bricks"))
    expect(judgeBricks(input, await coverOf(input)), id).toBeUndefined();
});

test.each(["classic", "strict"])("controller, %s", async (profile) => {
  const { shiftOf } = await reference();
  // The other cases are about pipes and time, which the game logic never sees.
  const cases = golden(`controller-${profile}`).filter(({ input }) =>
    input.replies.every((reply) => typeof reply === "string"),
  );
  expect(cases.length).toBeGreaterThan(300);
  for (const { id, input, expected } of cases) {
    const { statuses, results } = expected;
    const images = Object.values(expected.images).map((picture) => mineOf(picture).pixels.join());
    expect(shiftOf(worldOf(input), profile, input.replies), id).toEqual({ statuses, results, images });
  }
});
