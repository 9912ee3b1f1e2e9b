import fc from "fast-check";
import { CONFIG, LAUNCH, START } from "../definitions/protocol.ts";
import { obey, startShift } from "../model.ts";
import { playScenario } from "../scenarios/play.ts";
import { LOG_LINE, worldOf } from "../scenarios/scenario.ts";
import { filled, scenarioOf } from "../scenarios/scene.ts";
import { tenths } from "./arbitraries.ts";
import { example, type MiningRule, solid } from "./example.ts";
import { forEveryScenario, same } from "./property.ts";

export const SETUP_RULES: readonly MiningRule[] = [
  {
    ...CONFIG,
    examples: [
      example(
        "own-start-values",
        { at: [3, 1], facing: "left", shift: 500, say: "" },
        { status: "500 0 100 100 3 1 left" },
      ),
      example(
        "division-rounds-down",
        {
          shift: 600,
          files: { terms: [{ setting: "ENDSHIFT", text: "1000 + -7 / 2 * 100", value: 600 }] },
          say: "",
        },
        { status: "600 0 100 100 2 2 down" },
      ),
      example(
        "hash-in-a-string",
        { config: { MINEIMAGE: "mine#1.png" }, say: "" },
        { arguments: ["mine#1.png", "mineraldata.txt", "equipment.txt"] },
      ),
      example(
        "even-size",
        { ...solid(1, 0), size: 4, at: [3, 3], say: "move 1" },
        { status: "999 5 99 100 3 4 down" },
      ),
      example(
        "later-mineral-row-holds",
        {
          rows: filled(7, 9, "x"),
          rocks: [
            ["x", 1, 5],
            ["x", 7, 0],
          ],
          say: "move 1",
        },
        { status: "999 7 99 100 2 3 down" },
      ),
    ],
    property: forEveryScenario((given, rules) => {
      const decoyed = {
        ...given,
        config: { ...given.config, ERRORFILE: "other.log" },
        minerals: [...given.minerals.map((row) => ({ ...row, value: 99 })), ...given.minerals],
        equipment: [...given.equipment.map((row) => ({ ...row, cost: 999 })), ...given.equipment],
      };
      return [given, decoyed].every((scenario) => {
        const shift = startShift(worldOf(scenario), rules);
        const lastRows = new Map(given.minerals.map((row) => [row.colour, row]));
        const lastItems = new Map(given.equipment.map((item) => [item.name, item]));
        return (
          same(shift.world.config, scenario.config) &&
          [0, 1].includes(scenario.config.ROBOTSIZE - 2 * shift.radius) &&
          same(shift.rocks, lastRows) &&
          [...lastItems].every(([name, item]) =>
            same(obey({ ...shift }, `buy ${name}`).command, { verb: "buy", item }),
          )
        );
      });
    }),
  },
  {
    ...LAUNCH,
    examples: [
      example(
        "arguments-then-files",
        { habits: { arguments: ["--depth", "two words"] }, say: "" },
        { arguments: ["--depth", "two words", "testmine.png", "mineraldata.txt", "equipment.txt"] },
      ),
    ],
    property: (rules) =>
      fc.property(fc.array(fc.string()), tenths(30), (own, INITTIME) => {
        const config = { INITTIME, MINEIMAGE: "a.png" };
        const seen = playScenario(
          scenarioOf({ habits: { arguments: own }, config, say: "" }),
          rules,
        ).observation;
        return (
          same(seen.arguments, [...own, "a.png", "mineraldata.txt", "equipment.txt"]) &&
          seen.log === LOG_LINE &&
          !seen.hasty
        );
      }),
  },
  {
    ...START,
    examples: [
      example(
        "nothing-painted",
        { rows: filled(3, 3, "."), at: [1, 1], say: "" },
        { status: "1000 0 100 100 1 1 down", finalMine: ["...", "...", "..."] },
      ),
      example(
        "overhanging-a-corner",
        { size: 5, at: [0, 0], say: "" },
        { status: "1000 0 100 100 0 0 down" },
      ),
    ],
    property: forEveryScenario((scenario, rules) => {
      const world = worldOf(scenario);
      const { robot, mine } = startShift(world, rules);
      const { START_X: x, START_Y: y, START_DIR: direction, ENDSHIFT: clock } = scenario.config;
      return (
        same(robot, { x, y, direction, clock, cargo: 0, battery: 100, cutter: 100 }) && same(mine, world.mine)
      );
    }),
  },
];
