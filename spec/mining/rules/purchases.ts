import fc from "fast-check";
import { BUY_COST, BUY_EFFECT, BUY_SURFACE } from "../definitions/commands.ts";
import { LEVELS, ROBOTS } from "./arbitraries.ts";
import { example, type MiningRule, solid } from "./example.ts";
import { same, turnFrom } from "./property.ts";

const NAME_PARTS = fc.array(fc.constantFrom("battery", "cutter", "Battery", "CUTTER", "lamp"), {
  minLength: 1,
  maxLength: 3,
});

export const PURCHASE_RULES: readonly MiningRule[] = [
  {
    ...BUY_SURFACE,
    examples: [
      example(
        "on-the-start-row",
        { items: [["lamp", 0, 1]], say: "buy lamp" },
        { status: "700 0 100 100 2 2 down" },
      ),
      example(
        "one-row-below",
        { items: [["lamp", 0, 1]], say: "move 1; buy lamp" },
        { status: "999 0 99 100 2 3 down" },
      ),
      example(
        "one-row-above",
        { items: [["lamp", 0, 1]], facing: "up", say: "move 1; buy lamp" },
        { status: "699 0 99 100 2 1 up" },
      ),
    ],
    property: (rules) =>
      fc.property(ROBOTS, fc.nat(8), (robot, surface) => {
        const scene = { size: 3, at: [2, surface], items: [["lamp", 0, 1]] } as const;
        const { after } = turnFrom({ ...robot, cargo: 0 }, "buy lamp", scene, rules);
        return after.clock < robot.clock === robot.y <= surface;
      }),
  },
  {
    ...BUY_COST,
    examples: [
      example(
        "cost-equals-cargo",
        { ...solid(50, 0), items: [["lamp", 50, 1]], facing: "right", say: "move 1; buy lamp" },
        { status: "699 0 99 100 3 2 right" },
      ),
      example(
        "one-short",
        { ...solid(50, 0), items: [["lamp", 51, 1]], facing: "right", say: "move 1; buy lamp" },
        { status: "999 50 99 100 3 2 right" },
      ),
      example(
        "too-little-time",
        { ...solid(50, 0), items: [["lamp", 20, 1]], facing: "right", shift: 100, say: "move 1; buy lamp" },
        { result: "Score = 30" },
      ),
    ],
    property: (rules) =>
      fc.property(ROBOTS, fc.nat(9), (given, cost) => {
        const { before, after } = turnFrom(
          { ...given, y: 0 },
          "buy lamp",
          { items: [["lamp", cost, 1]] },
          rules,
        );
        const paid = { ...before, cargo: before.cargo - cost, clock: before.clock - 300 };
        return same(after, paid.cargo >= 0 ? paid : before);
      }),
  },
  {
    ...BUY_EFFECT,
    examples: [
      example(
        "battery",
        { items: [["big_battery", 0, 180]], say: "buy big_battery" },
        { status: "700 0 180 100 2 2 down" },
      ),
      example(
        "duller-cutter",
        { items: [["cutter_2", 0, 40.5]], say: "buy cutter_2" },
        { status: "700 0 100 40 2 2 down" },
      ),
      example(
        "both-words",
        { items: [["cutter_battery", 0, 150]], say: "buy cutter_battery" },
        { status: "700 0 150 100 2 2 down" },
      ),
      example(
        "neither-word",
        { items: [["lamp", 0, 150]], say: "buy lamp" },
        { status: "700 0 100 100 2 2 down" },
      ),
    ],
    property: (rules) =>
      fc.property(ROBOTS, NAME_PARTS, LEVELS, (given, parts, initial) => {
        const name = parts.join("_");
        const { before, after } = turnFrom(
          { ...given, y: 0, cargo: 0 },
          `buy ${name}`,
          { items: [[name, 0, initial]] },
          rules,
        );
        const part = (["battery", "cutter"] as const).find((word) => parts.includes(word));
        return same(after, { ...before, clock: after.clock, ...(part && { [part]: initial }) });
      }),
  },
];
