import { type Misreading, misreadingsOf } from "../../rule.ts";
import type { MiningRulebook } from "../rulebook.ts";
import { STANDARD_CONFIG } from "../standard.ts";
import type { Robot } from "../state.ts";

type Entries = Partial<MiningRulebook>;
const of = misreadingsOf<MiningRulebook>;

/** Mistakes in buying. `right` is the profile that they spoil. */
export function purchaseMisreadings(right: MiningRulebook): Misreading<MiningRulebook>[] {
  const settingBy = (level: (old: number, initial: number) => number): Entries => ({
    install(robot, item) {
      const part = item.name.includes("battery") ? robot.battery : robot.cutter;
      return right.install(robot, { ...item, initial: level(part, item.initial) });
    },
  });
  const namedBy = (rename: (name: string) => string): Entries => ({
    install: (robot, item) => right.install(robot, { ...item, name: rename(item.name) }),
  });
  const paying = (change: (before: Robot) => Partial<Robot>): Entries => ({
    pay: (robot, item) => ({ ...right.pay(robot, item), ...change(robot) }),
  });
  return [
    ...of("mining.buy-surface", {
      "sells anywhere": { isAtSurface: () => true },
      "sells only above START_Y": { isAtSurface: ({ y }, config) => y < config.START_Y },
      "sells only at START_Y exactly": { isAtSurface: ({ y }, config) => y === config.START_Y },
      "sells at and below START_Y": { isAtSurface: ({ y }, config) => y >= config.START_Y },
      "sells one row below START_Y": { isAtSurface: ({ y }, config) => y <= config.START_Y + 1 },
      "sells while the robot's top is at the surface": {
        isAtSurface: ({ y }, config) => y - right.radius(config) <= config.START_Y,
      },
      "sells only in the start's column": {
        isAtSurface: ({ x, y }, config) => x === config.START_X && y <= config.START_Y,
      },
      "always puts the surface at row 28": {
        isAtSurface: (robot) => right.isAtSurface(robot, STANDARD_CONFIG),
      },
    }),
    ...of("mining.buy-cost", {
      // Who may buy
      "refuses a purchase that takes all the cargo": { canPay: ({ cargo }, { cost }) => cost < cargo },
      "refuses a purchase in the last 300 s": {
        canPay: (robot, item) => robot.clock >= 300 && right.canPay(robot, item),
      },
      "sells on credit": { canPay: () => true },
      "gives a free item to a robot in debt": { canPay: ({ cargo }, { cost }) => cost <= Math.max(0, cargo) },
      // The price
      "does not take the cost": paying(({ cargo }) => ({ cargo })),
      "takes all the cargo for a purchase": paying(() => ({ cargo: 0 })),
      "charges nothing for an item that does nothing": {
        pay: (robot, item) => (/battery|cutter/.test(item.name) ? right.pay(robot, item) : robot),
      },
      // The time
      "takes no time for a purchase": paying(({ clock }) => ({ clock })),
      "takes 30 s for a purchase": paying(({ clock }) => ({ clock: clock - 30 })),
      "drains the battery during a purchase": paying(({ battery }) => ({ battery: battery - 300 / 56 })),
      "takes 300 s for a refused purchase": { refuse: (robot) => ({ ...robot, clock: robot.clock - 300 }) },
    }),
    ...of("mining.buy-effect", {
      // The new level
      "adds the initial value to the old level": settingBy((old, initial) => old + initial),
      "never lowers a level": settingBy(Math.max),
      "sets no level above 100": settingBy((_, initial) => Math.min(100, initial)),
      "sets every level to 100": settingBy(() => 100),
      "raises a new cutter to its floor at once": {
        install: (robot, item) => ({
          ...right.install(robot, item),
          cutter: Math.max(0.1, right.install(robot, item).cutter),
        }),
      },
      "fits nothing that is bought": { install: (robot) => robot },
      // Reading the name
      "looks for cutter before battery in a name": namedBy((name) =>
        name.includes("cutter") ? "cutter" : name,
      ),
      "looks only at the end of a name": namedBy((name) => /(battery|cutter)$/.exec(name)?.[0] ?? ""),
      "looks only at the start of a name": namedBy((name) => /^(battery|cutter)/.exec(name)?.[0] ?? ""),
      "knows only the names battery and cutter themselves": namedBy((name) =>
        /^(battery|cutter)$/.test(name) ? name : "",
      ),
      "ignores letter case in a name": namedBy((name) => name.toLowerCase()),
      "takes every other item for a cutter": namedBy((name) => `${name} cutter`),
      "sets both levels for a name with both words": {
        install: (robot, item) =>
          right.install(right.install(robot, item), { ...item, name: item.name.replace("battery", "") }),
      },
    }),
  ];
}
