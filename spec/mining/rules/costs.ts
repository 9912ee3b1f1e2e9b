import {
  BATTERY_DRAIN,
  BATTERY_END,
  CUT_TIME,
  CUTTER_FLOOR,
  CUTTER_WEAR,
  TIME_ROUNDING,
} from "../definitions/step.ts";
import { filled } from "../scenarios/scene.ts";
import { example, type MiningRule, solid } from "./example.ts";
import { forEveryStep, same } from "./property.ts";

const KEEN = { items: [["cutter", 0, 200]], say: "buy cutter; move 1" } as const;

export const COST_RULES: readonly MiningRule[] = [
  {
    ...CUT_TIME,
    examples: [
      example("standard-cutter", { ...solid(0, 42), say: "move 1" }, { status: "957 0 99 99 2 3 down" }),
      example("cutter-twice-as-keen", { ...solid(0, 42), ...KEEN }, { status: "678 0 99 199 2 3 down" }),
    ],
    property: forEveryStep(({ before, work, time }) => time === (100 * work) / before.cutter),
  },
  {
    ...CUTTER_WEAR,
    examples: [
      example("exactly-one-point", { ...solid(0, 100), say: "move 1" }, { status: "899 0 98 99 2 3 down" }),
      example("none-in-open-space", { say: "move 4" }, { status: "996 0 99 100 2 6 down" }),
    ],
    property: forEveryStep(({ before, after, time }) => {
      const worn = before.cutter - time / 100;
      return worn < 0.1 || after.cutter === worn;
    }),
  },
  {
    ...CUTTER_FLOOR,
    examples: [
      // The first step takes 200 s and would leave -1. The second, at 0.1, takes 2000 s.
      example(
        "worn-through",
        { ...solid(0, 2), shift: 5000, items: [["cutter", 0, 1]], say: "buy cutter; move 2" },
        { status: "2498 0 60 0 2 4 down" },
      ),
    ],
    property: forEveryStep(
      ({ before, after, time }) => after.cutter === Math.max(before.cutter - time / 100, 0.1),
    ),
  },
  {
    ...TIME_ROUNDING,
    examples: [
      example("four-and-a-half", { ...solid(0, 9), ...KEEN }, { status: "694 0 99 199 2 3 down" }),
      example(
        "a-quarter-each",
        { ...solid(0, 1), items: [["cutter", 0, 400]], say: "buy cutter; move 4" },
        { status: "696 0 99 399 2 6 down" },
      ),
    ],
    property: forEveryStep(({ before, after, time }) => {
      const rounded = before.clock - after.clock - 1;
      return Number.isInteger(rounded) && rounded - time <= 0.5 && time - rounded < 0.5;
    }),
  },
  {
    ...BATTERY_DRAIN,
    examples: [
      example("exactly-one-point", { ...solid(0, 55), say: "move 1" }, { status: "944 0 99 99 2 3 down" }),
    ],
    property: forEveryStep(({ before, after, time }) => after.battery === before.battery - (1 + time) / 56),
  },
  {
    ...BATTERY_END,
    examples: [
      example(
        "exactly-zero",
        {
          rows: filled(3, 5, "x"),
          rocks: [["x", 9, 55]],
          at: [1, 1],
          items: [["battery", 0, 1]],
          say: "buy battery; move 1",
        },
        { result: "Score = 0", finalMine: filled(3, 5, "x") },
      ),
    ],
    property: forEveryStep(({ before, after }, ending) => {
      const stayed = after.x === before.x && after.y === before.y;
      return after.battery > 0 ? !stayed : stayed && after.cargo === before.cargo && same(ending, {});
    }),
  },
];
