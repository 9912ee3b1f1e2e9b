import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeProperties, describeRules } from "../../testing/rule-suite.ts";
import { miningMisreadings } from "../misreadings/index.ts";
import { CLASSIC, MINING_RULEBOOKS } from "../profiles.ts";
import { scenarioArbitrary } from "../scenarios/arbitrary.ts";
import { rulesInScenario } from "../scenarios/coverage.ts";
import { pictureOf } from "../scenarios/picture.ts";
import { FINAL_IMAGE, playScenario } from "../scenarios/play.ts";
import { PROFILES } from "../world.ts";
import { MINING_RULES } from "./index.ts";

describeRules({
  rules: MINING_RULES,
  rulebooks: MINING_RULEBOOKS,
  misreadings: miningMisreadings("classic"),
  checkExample({ profiles, scenario, claim }) {
    expect(claim).not.toEqual({});
    for (const profile of profiles) {
      const seen = playScenario(scenario, MINING_RULEBOOKS[profile]).observation;
      expect({
        arguments: seen.arguments,
        status: seen.statuses.at(-1),
        result: seen.results[0],
        lastMessage: seen.lastMessage,
        images: Object.keys(seen.images),
        finalMine: pictureOf(seen.images[FINAL_IMAGE], scenario.mine.palette).rows,
      }).toMatchObject(claim);
    }
  },
});

describe.each(PROFILES)("under %s", (profile) =>
  describeProperties({
    rules: MINING_RULES,
    right: MINING_RULEBOOKS[profile],
    misreadings: miningMisreadings(profile),
  }),
);

test("generated scenarios reach every rule but the one about time, each in at least 1 of 20", () => {
  const reached = fc
    .sample(scenarioArbitrary(CLASSIC), { numRuns: 600, unbiased: true })
    .flatMap((scenario) => rulesInScenario(scenario, CLASSIC));
  const rare = MINING_RULES.filter(({ id }) => reached.filter((rule) => rule === id).length < 30);
  expect(rare.map(({ id }) => id)).toEqual(["mining.reply-time"]);
});
