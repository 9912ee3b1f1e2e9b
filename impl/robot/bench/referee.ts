import { obey, type Shift, type Step, startShift } from "../../../spec/mining/model.ts";
import { MINING_RULEBOOKS } from "../../../spec/mining/profiles.ts";
import type { Profile, World } from "../../../spec/mining/world.ts";

/** Plays commands on the rule model, which shares no game logic with the robot, and watches for ore paid twice. */
export class Referee {
  readonly shift: Shift;
  /** Each cut of an ore pixel after its first. */
  paidTwice = 0;
  /** The value of all that was cut, before any purchase. */
  mined = 0;
  readonly #paid = new Set<number>();

  constructor(world: World, profile: Profile) {
    this.shift = startShift(world, MINING_RULEBOOKS[profile]);
  }

  obey(command: string): readonly Step[] {
    const { steps } = obey(this.shift, command);
    for (const { pixels, rocks, stalled } of steps) {
      for (const [index, pixel] of pixels.entries()) {
        const value = stalled ? 0 : (rocks[index]?.value ?? 0);
        if (value === 0) continue;
        if (this.#paid.has(pixel)) this.paidTwice++;
        this.#paid.add(pixel);
        this.mined += value;
      }
    }
    return steps;
  }
}

/** The value of all the ore in a mine. */
export function oreIn({ mine, minerals }: World): number {
  const values = new Map(minerals.map(({ colour, value }) => [colour, Math.max(0, value)]));
  return mine.pixels.reduce((sum, colour) => sum + (values.get(colour) ?? 0), 0);
}
