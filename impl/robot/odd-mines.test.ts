import fc from "fast-check";
import { expect, test } from "vitest";
import { STANDARD_EQUIPMENT, STANDARD_MINERALS } from "../../spec/mining/standard.ts";
import { BODY_COLOUR, HEADINGS, PROFILES, rgb, TUNNEL_COLOUR } from "../../spec/mining/world.ts";
import { fixedDice, pick } from "../../spec/random.ts";
import { planBaseline } from "./coarse/greedy.ts";
import { planShift } from "./plan.ts";
import { sampleRobot } from "./sample.ts";
import { briefingOf, paintedWorld, playPlanner, playShift } from "./testing/shifts.ts";

/** The promise holds however little the search is given. */
const hasty = (briefing, history) => planShift(briefing, history, 0.001);

const coloursOf = (minerals) => fc.constantFrom(...minerals.map((mineral) => mineral.colour));
const ore = coloursOf(STANDARD_MINERALS.filter(({ value }) => value > 0));
const colour = fc.oneof(ore, coloursOf(STANDARD_MINERALS), fc.constantFrom(1, TUNNEL_COLOUR, BODY_COLOUR));
const mineral = fc.record({
  name: fc.constant("odd"),
  colour,
  value: fc.integer({ min: -50, max: 500 }),
  hardness: fc.nat(30),
});
const item = fc.record({
  name: fc.constantFrom("battery", "cutter", "cutter_battery", "hat"),
  cost: fc.nat(3000),
  initial: fc.nat(900),
});

/** Mines from smaller than the robot to a few times its size, with the start anywhere in or just outside them. */
const oddWorld = fc
  .record({
    size: fc.constantFrom(11, 11, 1, 2, 3, 6),
    spare: fc.tuple(
      ...["across", "down"].map(() =>
        fc.oneof(fc.integer({ min: -1, max: 8 }), fc.integer({ min: 3, max: 45 })),
      ),
    ),
    colours: fc.tuple(ore, fc.array(colour, { maxLength: 3 })).map((some) => some.flat()),
    seed: fc.nat(),
    shift: fc.constantFrom(1, 40, 400, 1500, 6000, 20_000),
    extra: fc.array(mineral, { maxLength: 2 }),
    equipment: fc.oneof(fc.constant(STANDARD_EQUIPMENT), fc.array(item, { maxLength: 4 })),
  })
  .map(({ size, spare, colours, seed, shift, extra, equipment }) => {
    const dice = fixedDice(seed);
    const [width, height] = spare.map((room) => Math.max(1, size + room));
    const [START_X, START_Y] = spare.map((room) => (size >> 1) - 1 + dice(room + 3));
    const config = {
      ROBOTSIZE: size,
      START_X,
      START_Y,
      START_DIR: pick(dice, Object.keys(HEADINGS)),
      ENDSHIFT: shift,
    };
    const world = paintedWorld(width, height, () => pick(dice, colours), config);
    return { ...world, minerals: [...STANDARD_MINERALS, ...extra], equipment };
  });

test("in solid ore with room for one step, the robot takes what the sample does", () => {
  const world = paintedWorld(13, 14, () => rgb(255, 0, 0), { START_X: 6, START_Y: 6 });
  // One step down cuts the bottom row: eleven pixels worth 500 each.
  expect(playPlanner(world, "classic", hasty).score).toBeGreaterThanOrEqual(11 * 500);
});

test("in small odd mines the robot ends with a score, and never trails the sample or the baseline", () => {
  fc.assert(
    fc.property(oddWorld, fc.constantFrom(...PROFILES), (world, profile) => {
      const robot = playPlanner(world, profile, hasty);
      const sample = playShift(world, profile, sampleRobot(briefingOf(world, profile)));
      const baseline = playPlanner(world, profile, planBaseline);
      expect([robot.error, sample.error, baseline.error]).toEqual([undefined, undefined, undefined]);
      expect(robot.fairScore).toBeGreaterThanOrEqual(Math.max(sample.fairScore, baseline.fairScore));
    }),
    { unbiased: true },
  );
});
