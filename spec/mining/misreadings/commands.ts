import { type Misreading, misreadingsOf } from "../../rule.ts";
import type { MiningRulebook } from "../rulebook.ts";
import { STANDARD_CONFIG } from "../standard.ts";
import type { Robot } from "../state.ts";
import { HEADINGS } from "../world.ts";

type Entries = Partial<MiningRulebook>;
const of = misreadingsOf<MiningRulebook>;

/** Mistakes in the four commands. `right` is the profile that they spoil. */
export function commandMisreadings(right: MiningRulebook): Misreading<MiningRulebook>[] {
  const turning = (change: (before: Robot, after: Robot) => Partial<Robot>): Entries => ({
    turn(robot, direction) {
      const after = right.turn(robot, direction);
      return { ...after, ...change(robot, after) };
    },
  });
  const settingBy = (level: (old: number, initial: number) => number): Entries => ({
    install(robot, item) {
      const part = item.name.includes("battery") ? robot.battery : robot.cutter;
      return right.install(robot, { ...item, initial: level(part, item.initial) });
    },
  });
  const namedBy = (rename: (name: string) => string): Entries => ({
    install: (robot, item) => right.install(robot, { ...item, name: rename(item.name) }),
  });
  const isReversal = (a: Robot, b: Robot): boolean =>
    a.direction !== b.direction && Math.abs(HEADINGS[a.direction].x) === Math.abs(HEADINGS[b.direction].x);
  return [
    ...of("mining.turn", {
      "charges nothing for facing the same way": turning((before, after) =>
        before.direction === after.direction ? before : {},
      ),
      "charges double for turning round": turning((before, after) =>
        isReversal(before, after) ? right.turn(after, after.direction) : {},
      ),
      "takes no battery for a turn": turning(({ battery }) => ({ battery })),
      "takes no time for a turn": turning(({ clock }) => ({ clock })),
      "drains 15 / 56 for a turn": turning(({ battery }) => ({ battery: battery - 15 / 56 })),
      "refuses a turn in the last 15 s": turning((before) => (before.clock < 15 ? before : {})),
      ...(right.isFlatAfterTurn(0)
        ? {
            "plays on when a turn leaves the battery at exactly 0": {
              isFlatAfterTurn: (battery) => battery < 0,
            },
          }
        : {
            "stops the battery at 0 in a turn": turning((_, { battery }) => ({
              battery: Math.max(0, battery),
            })),
          }),
      "takes 16 s for a turn": turning((_, { clock }) => ({ clock: clock - 1 })),
      "drains 2 for a turn": turning(({ battery }) => ({ battery: battery - 2 })),
      "takes a turn's 0.2 from the cutter": turning(({ battery, cutter }) => ({
        battery,
        cutter: cutter - 0.2,
      })),
      "keeps its old direction after a turn": turning(({ direction }) => ({ direction })),
    }),
    ...of("mining.move", {
      "takes one step for move 0": { count: (digits) => Math.max(1, Number(digits)) },
      "takes one step too many": { count: (digits) => Number(digits) + 1 },
      "takes one step, whatever the count": { count: (digits) => Math.min(1, Number(digits)) },
      "reads a count with a leading zero as octal": {
        count: (digits) => Number.parseInt(digits, digits.startsWith("0") ? 8 : 10),
      },
      "refuses a count with a leading zero": { isCount: (word) => /^(0|[1-9]\d*)$/.test(word) },
      "reads only the first digit of a count": { count: (digits) => Number(digits.charAt(0)) },
      "keeps a count in a byte": { count: (digits) => Number(digits) % 256 },
      "keeps a count in 16 bits": { count: (digits) => Number(digits) % 65_536 },
      "takes one step too few": { count: (digits) => Math.max(0, Number(digits) - 1) },
      "takes 100 steps of a move at most": { count: (digits) => Math.min(100, Number(digits)) },
    }),
    ...of("mining.snapshot", {
      "numbers snapshots from 0": { snapshotName: (number) => right.snapshotName(number - 1) },
      "does not pad a snapshot's number": { snapshotName: (number) => `snap${number}.png` },
      "puts three zeros before every snapshot's number": { snapshotName: (number) => `snap000${number}.png` },
      "writes every snapshot to one file": { snapshotName: () => right.snapshotName(1) },
      "takes a second for a snapshot": { afterSnapshot: (robot) => ({ ...robot, clock: robot.clock - 1 }) },
    }),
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
      "refuses a purchase that takes all the cargo": { canPay: ({ cargo }, { cost }) => cost < cargo },
      "sells on credit": { canPay: () => true },
      "gives a free item to a robot in debt": { canPay: ({ cargo }, { cost }) => cost <= Math.max(0, cargo) },
      "refuses a purchase in the last 300 s": {
        canPay: (robot, item) => robot.clock >= 300 && right.canPay(robot, item),
      },
      "does not take the cost": { pay: (robot, item) => right.pay(robot, { ...item, cost: 0 }) },
      "takes no time for a purchase": {
        pay: (robot, item) => ({ ...right.pay(robot, item), clock: robot.clock }),
      },
      "charges nothing for an item that does nothing": {
        pay: (robot, item) => (/battery|cutter/.test(item.name) ? right.pay(robot, item) : robot),
      },
      "takes 300 s for a refused purchase": { refuse: (robot) => ({ ...robot, clock: robot.clock - 300 }) },
      "takes 30 s for a purchase": {
        pay: (robot, item) => ({ ...right.pay(robot, item), clock: robot.clock - 30 }),
      },
      "takes all the cargo for a purchase": {
        pay: (robot, item) => ({ ...right.pay(robot, item), cargo: 0 }),
      },
      "drains the battery during a purchase": {
        pay: (robot, item) => ({ ...right.pay(robot, item), battery: robot.battery - 300 / 56 }),
      },
    }),
    ...of("mining.buy-effect", {
      "adds the initial value to the old level": settingBy((old, initial) => old + initial),
      "never lowers a level": settingBy(Math.max),
      "sets no level above 100": settingBy((_, initial) => Math.min(100, initial)),
      "raises a new cutter to its floor at once": {
        install: (robot, item) => ({
          ...right.install(robot, item),
          cutter: Math.max(0.1, right.install(robot, item).cutter),
        }),
      },
      "looks for cutter before battery in a name": namedBy((name) =>
        name.includes("cutter") ? "cutter" : name,
      ),
      "looks only at the end of a name": namedBy((name) => /(battery|cutter)$/.exec(name)?.[0] ?? ""),
      "ignores letter case in a name": namedBy((name) => name.toLowerCase()),
      "takes every other item for a cutter": namedBy((name) => `${name} cutter`),
      "sets both levels for a name with both words": {
        install: (robot, item) =>
          right.install(right.install(robot, item), { ...item, name: item.name.replace("battery", "") }),
      },
      "sets every level to 100": settingBy(() => 100),
      "fits nothing that is bought": { install: (robot) => robot },
      "knows only the names battery and cutter themselves": namedBy((name) =>
        /^(battery|cutter)$/.test(name) ? name : "",
      ),
      "looks only at the start of a name": namedBy((name) => /^(battery|cutter)/.exec(name)?.[0] ?? ""),
    }),
  ];
}
