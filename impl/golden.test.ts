// The reference's game logic against the golden files, and nothing else: `npm run mutants` runs this file alone.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judgeBricks } from "../spec/bricks/judge.ts";
import { mineOf } from "../spec/mining/scenarios/picture.ts";
import { worldOf } from "../spec/mining/scenarios/scenario.ts";
import { coverOf, goldIn, shiftOf } from "./testing/in-process.ts";

const golden = (name) =>
  JSON.parse(readFileSync(new URL(`../golden/${name}.json`, import.meta.url), "utf8")).cases;

test("rogue", async () => {
  for (const { id, input, expected } of golden("rogue"))
    expect(`${await goldIn(input)}\n`, id).toBe(expected);
});

test("bricks", async () => {
  for (const { id, input } of golden("bricks"))
    expect(judgeBricks(input, await coverOf(input)), id).toBeUndefined();
});

test.each(["classic", "strict"])("controller, %s", (profile) => {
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
