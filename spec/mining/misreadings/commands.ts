import { type Misreading, misreadingsOf } from "../../rule.ts";
import type { MiningRulebook } from "../rulebook.ts";
import type { Robot } from "../state.ts";
import { HEADINGS } from "../world.ts";

type Entries = Partial<MiningRulebook>;
const of = misreadingsOf<MiningRulebook>;

/** Mistakes in turning, counting steps and taking snapshots. `right` is the profile that they spoil. */
export function commandMisreadings(right: MiningRulebook): Misreading<MiningRulebook>[] {
  const turning = (change: (before: Robot, after: Robot) => Partial<Robot>): Entries => ({
    turn(robot, direction) {
      const after = right.turn(robot, direction);
      return { ...after, ...change(robot, after) };
    },
  });
  const isReversal = (a: Robot, b: Robot): boolean =>
    a.direction !== b.direction && Math.abs(HEADINGS[a.direction].x) === Math.abs(HEADINGS[b.direction].x);
  return [
    ...of("mining.turn", {
      // Which turns count
      "charges nothing for facing the same way": turning((before, after) =>
        before.direction === after.direction ? before : {},
      ),
      "charges double for turning round": turning((before, after) =>
        isReversal(before, after) ? right.turn(after, after.direction) : {},
      ),
      "refuses a turn in the last 15 s": turning((before) => (before.clock < 15 ? before : {})),
      "keeps its old direction after a turn": turning(({ direction }) => ({ direction })),
      // The time
      "takes no time for a turn": turning(({ clock }) => ({ clock })),
      "takes 16 s for a turn": turning((_, { clock }) => ({ clock: clock - 1 })),
      // The battery
      "takes no battery for a turn": turning(({ battery }) => ({ battery })),
      "drains 15 / 56 for a turn": turning(({ battery }) => ({ battery: battery - 15 / 56 })),
      "drains 2 for a turn": turning(({ battery }) => ({ battery: battery - 2 })),
      "takes a turn's 0.2 from the cutter": turning(({ battery, cutter }) => ({
        battery,
        cutter: cutter - 0.2,
      })),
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
    }),
    ...of("mining.move", {
      // Too many or too few steps
      "takes one step for move 0": { count: (digits) => Math.max(1, Number(digits)) },
      "takes one step too many": { count: (digits) => Number(digits) + 1 },
      "takes one step, whatever the count": { count: (digits) => Math.min(1, Number(digits)) },
      "takes one step too few": { count: (digits) => Math.max(0, Number(digits) - 1) },
      // Reading the count
      "reads a count with a leading zero as octal": {
        count: (digits) => Number.parseInt(digits, digits.startsWith("0") ? 8 : 10),
      },
      "refuses a count with a leading zero": { isCount: (word) => /^(0|[1-9]\d*)$/.test(word) },
      "reads only the first digit of a count": { count: (digits) => Number(digits.charAt(0)) },
      // Limits
      "keeps a count in a byte": { count: (digits) => Number(digits) % 256 },
      "keeps a count in 16 bits": { count: (digits) => Number(digits) % 65_536 },
      "takes 100 steps of a move at most": { count: (digits) => Math.min(100, Number(digits)) },
    }),
    ...of("mining.snapshot", {
      "numbers snapshots from 0": { snapshotName: (number) => right.snapshotName(number - 1) },
      "does not pad a snapshot's number": { snapshotName: (number) => `snap${number}.png` },
      "puts three zeros before every snapshot's number": { snapshotName: (number) => `snap000${number}.png` },
      "writes every snapshot to one file": { snapshotName: () => right.snapshotName(1) },
      "takes a second for a snapshot": { afterSnapshot: (robot) => ({ ...robot, clock: robot.clock - 1 }) },
    }),
  ];
}
