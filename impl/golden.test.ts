// The reference's game logic against the golden files, and nothing else: `npm run mutants` runs this file alone.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judgeBricks } from "../spec/bricks/judge.ts";
import { mineOf } from "../spec/mining/scenarios/picture.ts";
import { worldOf } from "../spec/mining/scenarios/scenario.ts";
import { judgeWalk } from "../spec/rogue/judge.ts";

// Loaded within each test: Stryker does not count a file that fails to load as a failed test.
const reference = () => import("./testing/in-process.ts");

const golden = (name) =>
  JSON.parse(readFileSync(new URL(`../golden/${name}.json`, import.meta.url), "utf8")).cases;

test("rogue --path", async () => {
  const { walkIn } = await reference();
  for (const { id, input } of golden("rogue"))
    expect(judgeWalk(input, await walkIn(input)), id).toBeUndefined();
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
