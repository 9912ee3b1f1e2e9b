// The models and the reference share no game logic, so their agreement is evidence for both.
import fc from "fast-check";
import { expect, test } from "vitest";
import { shapeArbitrary } from "../spec/bricks/arbitrary.ts";
import { smallShapes } from "../spec/bricks/generate.ts";
import { judgeBricks } from "../spec/bricks/judge.ts";
import { MINING_RULEBOOKS } from "../spec/mining/profiles.ts";
import { scenarioArbitrary } from "../spec/mining/scenarios/arbitrary.ts";
import { playScenario } from "../spec/mining/scenarios/play.ts";
import { worldOf } from "../spec/mining/scenarios/scenario.ts";
import { dungeonArbitrary } from "../spec/rogue/arbitrary.ts";
import { everyDungeon } from "../spec/rogue/generate.ts";
import { judgeWalk } from "../spec/rogue/judge.ts";
import { collectableGold } from "../spec/rogue/model.ts";
import { coverOf, goldIn, shiftOf, walkIn } from "./testing/in-process.ts";

test("on all 74,938 shapes up to 4 x 4, of which 5,420 have a cover", async () => {
  const seen = { shapes: 0, covered: 0, disputed: [] };
  for (const shape of smallShapes()) {
    const cover = await coverOf(shape);
    seen.shapes++;
    if (cover !== "") seen.covered++;
    if (judgeBricks(shape, cover)) seen.disputed.push(shape);
  }
  expect(seen).toEqual({ shapes: 74_938, covered: 5420, disputed: [] });
});

test("on every valid 3 x 3 dungeon with one kind of monster", async () => {
  const seen = { dungeons: 0, disputed: [] };
  for (const dungeon of everyDungeon(3, 3)) {
    seen.dungeons++;
    if ((await goldIn(dungeon)) !== collectableGold(dungeon)) seen.disputed.push(dungeon);
  }
  // A start in a corner, on a side or in the middle has 3, 5 or 8 neighbours that cannot be monsters.
  expect(seen).toEqual({ dungeons: 4 * 3 ** 3 * 4 ** 5 + 4 * 3 ** 5 * 4 ** 3 + 3 ** 8, disputed: [] });
});

test("on generated shapes", async () => {
  await fc.assert(
    fc.asyncProperty(shapeArbitrary, async (shape) => judgeBricks(shape, await coverOf(shape)) === undefined),
  );
});

test("on generated dungeons, where the judge accepts the reference's walk", async () => {
  await fc.assert(
    fc.asyncProperty(dungeonArbitrary, async (dungeon) => {
      expect(judgeWalk(dungeon, await walkIn(dungeon))).toBeUndefined();
    }),
  );
});

test.each(["classic", "strict"])("on generated %s scenarios", (profile) => {
  const rules = MINING_RULEBOOKS[profile];
  fc.assert(
    fc.property(scenarioArbitrary(rules), (scenario) => {
      const { statuses, results, images } = playScenario(scenario, rules).observation;
      const pixels = Object.values(images).map((image) => image.pixels.join());
      expect(shiftOf(worldOf(scenario), profile, scenario.replies)).toEqual({
        statuses,
        results,
        images: pixels,
      });
    }),
  );
});
