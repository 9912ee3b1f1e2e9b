import fc from "fast-check";
import { MOVE, SNAPSHOT, TURN } from "../definitions/commands.ts";
import { FINAL_IMAGE, playScenario } from "../scenarios/play.ts";
import { scenarioOf } from "../scenarios/scene.ts";
import { FACINGS, ROBOTS } from "./arbitraries.ts";
import { example, type MiningRule } from "./example.ts";
import { same, turnFrom } from "./property.ts";

export const COMMAND_RULES: readonly MiningRule[] = [
  {
    ...TURN,
    examples: [
      example("to-the-left", { say: "direction left" }, { status: "985 0 99 100 2 2 left" }),
      example("the-way-already-faced", { say: "direction down" }, { status: "985 0 99 100 2 2 down" }),
      example(
        "battery-unchecked",
        { items: [["battery", 0, 0.2]], say: "buy battery; direction up" },
        { status: "685 0 0 100 2 2 up" },
        "classic",
      ),
      example(
        "battery-flat",
        { items: [["battery", 0, 0.2]], say: "buy battery; direction up" },
        { result: "Score = 0" },
        "strict",
      ),
    ],
    property: (rules) =>
      fc.property(ROBOTS, FACINGS, (robot, direction) => {
        const { after, ending } = turnFrom(robot, `direction ${direction}`, {}, rules);
        const ends = after.clock <= 0 || (rules.profile === "strict" && after.battery <= 0);
        return (
          same(after, { ...robot, direction, clock: robot.clock - 15, battery: robot.battery - 0.2 }) &&
          same(ending, ends ? {} : undefined)
        );
      }),
  },
  {
    ...MOVE,
    examples: [
      example("three-steps", { say: "move 3" }, { status: "997 0 99 100 2 5 down" }),
      example("no-steps", { say: "move 0" }, { status: "1000 0 100 100 2 2 down" }),
      example("leading-zeros", { say: "move 002" }, { status: "998 0 99 100 2 4 down" }),
    ],
    property: (rules) =>
      fc.property(fc.oneof(fc.nat(9), fc.nat(999_999)), fc.nat(6), (steps, digits) => {
        const line = `move ${String(steps).padStart(digits, "0")}`;
        const { command, before, after } = turnFrom({ clock: 5 }, line, {}, rules);
        return same(command, { verb: "move", steps }) && after.y - before.y === Math.min(steps, 5);
      }),
  },
  {
    ...SNAPSHOT,
    examples: [
      example(
        "two-snapshots",
        { say: "snapshot; snapshot" },
        { status: "1000 0 100 100 2 2 down", images: ["snap0001.png", "snap0002.png", "finalmine.png"] },
      ),
    ],
    property: (rules) =>
      fc.property(fc.nat(12), (count) => {
        const say = Array.from({ length: count }, () => "snapshot");
        const { statuses, images } = playScenario(scenarioOf({ say }), rules).observation;
        const names = say.map((_, index) => `snap${String(10_001 + index).slice(1)}.png`);
        return same(Object.keys(images), [...names, FINAL_IMAGE]) && new Set(statuses).size === 1;
      }),
  },
];
