import { expect, test } from "vitest";
import { MINING_RULEBOOKS } from "../../spec/mining/profiles.ts";
import { playScenario } from "../../spec/mining/scenarios/play.ts";
import { worldOf } from "../../spec/mining/scenarios/scenario.ts";
import { sweep } from "../../spec/mining/sweep/index.ts";
import { PROFILES } from "../../spec/mining/world.ts";
import { shiftOf } from "../testing/in-process.ts";

test.each(PROFILES)("the reference and the model agree on the ordinary lines of the %s sweep", (profile) => {
  const disputed = sweep(profile, false).filter(({ id, build }) => {
    if (id.includes("/large/")) return false;
    const whole = build();
    const scenario = { ...whole, replies: whole.replies.filter((reply) => typeof reply === "string") };
    const { statuses, results, images } = playScenario(scenario, MINING_RULEBOOKS[profile]).observation;
    const model = { statuses, results, images: Object.values(images).map((image) => image.pixels.join()) };
    return JSON.stringify(shiftOf(worldOf(scenario), profile, scenario.replies)) !== JSON.stringify(model);
  });
  expect(disputed.map(({ id }) => id)).toEqual([]);
});
