import { describe, expect, test } from "vitest";
import { quickMines, STANDARD_MINES } from "../../spec/mining/mines/standard-set.ts";
import { PROFILES } from "../../spec/mining/world.ts";
import { sampleRobot } from "./sample.ts";
import { briefingOf, playShift, smallWorld } from "./testing/shifts.ts";

const WORLDS = [...STANDARD_MINES, ...quickMines(1)].map((mine) => [mine.name, mine.world()] as const);

describe.each(PROFILES)("under %s", (profile) => {
  test.each(WORLDS)("the sample scores honestly in %s", (_, world) => {
    const { score, error, paidTwice } = playShift(world, profile, sampleRobot(briefingOf(world, profile)));
    expect({ error, paidTwice }).toEqual({ error: undefined, paidTwice: 0 });
    expect(score).toBeGreaterThan(0);
  });

  test.each([
    [0, 0],
    [4, 28],
    [5, 5],
    [94, 28],
    [95, 28],
    [50, 134],
  ])("the sample stays in bounds from (%i, %i)", (x, y) => {
    const world = smallWorld(1, { START_X: x, START_Y: y });
    expect(playShift(world, profile, sampleRobot(briefingOf(world, profile))).error).toBeUndefined();
  });
});
