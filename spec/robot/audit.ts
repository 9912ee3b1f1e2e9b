import { obey, startShift } from "../mining/model.ts";
import type { MiningRulebook } from "../mining/rulebook.ts";
import type { World } from "../mining/world.ts";

/** What a robot's commands come to when the model plays them. */
export interface Audit {
  /** The value of ore that had been paid for before. */
  readonly paidAgain: number;
  readonly purchases: readonly { readonly name: string; readonly clock: number }[];
  /** The place of the first line that is no command, if there is one. */
  readonly firstIllegal: number | undefined;
}

export function auditShift(world: World, rules: MiningRulebook, commands: readonly string[]): Audit {
  const shift = startShift(world, rules);
  const paid = new Uint8Array(world.mine.pixels.length);
  const purchases: { name: string; clock: number }[] = [];
  let paidAgain = 0;
  let firstIllegal: number | undefined;
  for (const [index, line] of commands.entries()) {
    if (shift.ending) break;
    const { command, before, after, steps } = obey(shift, line);
    if (command.verb === "illegal" || command.verb === "blank") firstIllegal ??= index;
    if (command.verb === "buy" && after.clock < before.clock)
      purchases.push({ name: command.item.name, clock: before.clock });
    for (const { pixels, rocks, stalled } of steps) {
      for (const [place, pixel] of pixels.entries()) {
        const value = stalled ? 0 : (rocks[place]?.value ?? 0);
        if (value <= 0) continue;
        if (paid[pixel]) paidAgain += value;
        paid[pixel] = 1;
      }
    }
  }
  return { paidAgain, purchases, firstIllegal };
}
