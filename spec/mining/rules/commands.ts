import { playScenario } from "../scenarios/play.ts";
import {
  close,
  example,
  forEveryScenario,
  forEveryTurn,
  type MiningRule,
  sameState,
  shiftAfter,
  solid,
} from "./example.ts";

/** What each of the four commands does. */
export const COMMAND_RULES: readonly MiningRule[] = [
  {
    id: "mining.turn",
    statement:
      "`direction left|right|up|down` takes 15 s and 0.2 of battery, even if the robot faces that way already. " +
      "Under classic the battery is not checked, and can go below 0. Under strict a battery at or below 0 then " +
      "ends the shift normally.",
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
    property: forEveryTurn(
      ({ command, before, after }) =>
        command.verb !== "direction" ||
        (after.direction === command.direction &&
          before.clock - after.clock === 15 &&
          close(before.battery - after.battery, 0.2)),
    ),
  },
  {
    id: "mining.move",
    statement:
      "`move N`, with N in decimal digits, takes N single steps, or as many as the shift lasts for. `move 0` does nothing.",
    examples: [
      example("three-steps", { say: "move 3" }, { status: "997 0 99 100 2 5 down" }),
      example("no-steps", { say: "move 0" }, { status: "1000 0 100 100 2 2 down" }),
      example("leading-zeros", { say: "move 002" }, { status: "998 0 99 100 2 4 down" }),
    ],
    // Moving a and then b is moving a + b.
    property: forEveryScenario((scenario, rules) => {
      const split = scenario.replies.flatMap((line) => {
        const steps = Number(/^move (\d+)$/.exec(`${line}`)?.[1]);
        return steps >= 0 ? [`move ${steps >> 1}`, `move ${steps - (steps >> 1)}`] : [line];
      });
      return sameState(shiftAfter(scenario, rules, scenario.replies), shiftAfter(scenario, rules, split));
    }),
  },
  {
    id: "mining.snapshot",
    statement:
      "`snapshot` saves the mine as it then is, in snap0001.png, snap0002.png and so on. It takes no time.",
    examples: [
      example(
        "two-snapshots",
        { say: "snapshot; snapshot" },
        { status: "1000 0 100 100 2 2 down", images: ["snap0001.png", "snap0002.png", "finalmine.png"] },
      ),
    ],
    property: forEveryScenario((scenario, rules) => {
      const { exchanges, observation } = playScenario(scenario, rules);
      const taken = exchanges.filter(({ reply }) => reply === "snapshot");
      return taken.every(
        ({ turn }, n) =>
          `snap000${n + 1}.png` in observation.images && turn?.after.clock === turn?.before.clock,
      );
    }),
  },
  {
    id: "mining.buy-surface",
    statement: "`buy NAME` is granted only where y is START_Y or less.",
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
    // Nothing is bought underground.
    property: forEveryTurn(
      ({ command, before, after }, { config }) =>
        command.verb !== "buy" || before.y <= config.START_Y || before === after,
    ),
  },
  {
    id: "mining.buy-cost",
    statement:
      "A purchase needs cargo worth at least its cost. It takes the cost from the cargo and 300 s from the clock, " +
      "even if less time is left. A refused purchase changes nothing and takes no time.",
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
    property: forEveryTurn(({ command, before, after }, { config }) => {
      if (command.verb !== "buy" || before.y > config.START_Y) return true;
      const granted = command.item.cost <= before.cargo;
      return (
        before.clock - after.clock === (granted ? 300 : 0) &&
        before.cargo - after.cargo === (granted ? command.item.cost : 0)
      );
    }),
  },
  {
    id: "mining.buy-effect",
    statement:
      "An item with `battery` in its name sets the battery to its initial value. Otherwise one with `cutter` in " +
      "its name sets the cutter. Any other item does nothing. The new level may be lower than the old, and " +
      "revives a battery that is below 0.",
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
    property: forEveryTurn(({ command, before, after }) => {
      if (command.verb !== "buy" || before === after) return true;
      const { name, initial } = command.item;
      const level = (part: "battery" | "cutter"): number => (name.endsWith(part) ? initial : before[part]);
      return after.battery === level("battery") && after.cutter === level("cutter");
    }),
  },
];
