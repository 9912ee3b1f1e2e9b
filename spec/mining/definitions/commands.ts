/** What each of the four commands does. */
import { defineRule } from "../../rule.ts";
import type { Robot } from "../state.ts";
import type { Config, Direction, Equipment } from "../world.ts";

export const TURN = defineRule({
  id: "mining.turn",
  statement:
    "`direction left|right|up|down` takes 15 s and 0.2 of battery, even if the robot faces that way already. " +
    "Under classic the battery is not checked, and can go below 0. Under strict a battery at or below 0 then " +
    "ends the shift normally.",
  entries: {
    turn: (robot: Robot, direction: Direction): Robot => ({
      ...robot,
      direction,
      clock: robot.clock - 15,
      battery: robot.battery - 0.2,
    }),
    isFlatAfterTurn: (_battery: number): boolean => false,
  },
});

export const MOVE = defineRule({
  id: "mining.move",
  statement:
    "`move N`, with N in decimal digits, takes N single steps, or as many as the shift lasts for. `move 0` does nothing.",
  entries: {
    isCount: (word: string): boolean => /^[0-9]+$/.test(word),
    count: (digits: string): number => Number(digits),
  },
});

export const SNAPSHOT = defineRule({
  id: "mining.snapshot",
  statement:
    "`snapshot` saves the mine as it then is, in snap0001.png, snap0002.png and so on. It takes no time.",
  entries: {
    snapshotName: (number: number): string => `snap${String(number).padStart(4, "0")}.png`,
  },
});

export const BUY_SURFACE = defineRule({
  id: "mining.buy-surface",
  statement: "`buy NAME` is granted only where y is START_Y or less.",
  entries: {
    isAtSurface: (robot: Robot, config: Config): boolean => robot.y <= config.START_Y,
  },
});

export const BUY_COST = defineRule({
  id: "mining.buy-cost",
  statement:
    "A purchase needs cargo worth at least its cost. It takes the cost from the cargo and 300 s from the clock, " +
    "even if less time is left. A refused purchase changes nothing and takes no time.",
  entries: {
    canPay: (robot: Robot, item: Equipment): boolean => item.cost <= robot.cargo,
    pay: (robot: Robot, item: Equipment): Robot => ({
      ...robot,
      cargo: robot.cargo - item.cost,
      clock: robot.clock - 300,
    }),
  },
});

export const BUY_EFFECT = defineRule({
  id: "mining.buy-effect",
  statement:
    "An item with `battery` in its name sets the battery to its initial value. Otherwise one with `cutter` in " +
    "its name sets the cutter. Any other item does nothing. The new level may be lower than the old, and " +
    "revives a battery that is below 0.",
  entries: {
    install(robot: Robot, item: Equipment): Robot {
      if (item.name.includes("battery")) return { ...robot, battery: item.initial };
      if (item.name.includes("cutter")) return { ...robot, cutter: item.initial };
      return robot;
    },
  },
});
