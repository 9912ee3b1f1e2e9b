import { samePoint } from "../../../../spec/grid.ts";
import { obey, type Shift, squareAround, startShift } from "../../../../spec/mining/model.ts";
import { MINING_RULEBOOKS } from "../../../../spec/mining/profiles.ts";
import type { Robot, Square } from "../../../../spec/mining/rulebook.ts";
import type { Equipment, Mine, Profile, World } from "../../../../spec/mining/world.ts";

/** The robot at the start, or after anything that took game time: a step, a turn or a purchase. */
export interface Moment {
  readonly robot: Robot;
  /** Game seconds since the start. */
  readonly elapsed: number;
  /** How many commands the robot had sent. */
  readonly sent: number;
  readonly bought?: Equipment;
}

function momentsOf(shift: Shift, commands: readonly string[]): Moment[] {
  const start = shift.robot.clock;
  const moments: Moment[] = [{ robot: shift.robot, elapsed: 0, sent: 0 }];
  for (const [index, line] of commands.entries()) {
    if (shift.ending) break;
    const { command, before, after, steps } = obey(shift, line);
    if (after.clock === before.clock) continue;
    const bought = command.verb === "buy" ? command.item : undefined;
    for (const robot of steps.length > 0 ? steps.map((step) => step.after) : [after]) {
      moments.push({ robot, elapsed: start - robot.clock, sent: index + 1, bought });
    }
  }
  return moments;
}

/** A recorded shift that can be wound to any time. The model plays it once; winding only repeats the painting. */
export class Replay {
  readonly moments: readonly Moment[];
  /** In game seconds. The last step can take it past the length of the shift. */
  readonly duration: number;
  /** The mine as it is at `now`. */
  readonly mine: Mine;
  readonly #shift: Shift;
  readonly #untouched: Uint32Array;
  #index: number;

  constructor(world: World, profile: Profile, commands: readonly string[]) {
    this.#shift = startShift(world, MINING_RULEBOOKS[profile]);
    this.#untouched = world.mine.pixels;
    this.mine = this.#shift.mine;
    this.moments = momentsOf(this.#shift, commands);
    this.#index = this.moments.length - 1;
    this.duration = this.now.elapsed;
    this.windTo(0);
  }

  get now(): Moment {
    return this.moments[this.#index] as Moment;
  }

  /** The status line that the robot would be sent now. */
  get status(): string {
    return this.#shift.rules.status(this.now.robot);
  }

  /** The moment before or after this one, if there is one. */
  neighbour(offset: -1 | 1): Moment | undefined {
    return this.moments[this.#index + offset];
  }

  /** Goes to the last moment at or before `elapsed`. Returns the part of the mine that may have changed. */
  windTo(elapsed: number): Square | undefined {
    const { width, height, pixels } = this.mine;
    let changed: Square | undefined;
    if (elapsed < this.now.elapsed) {
      pixels.set(this.#untouched);
      this.#index = 0;
      changed = { left: 0, top: 0, right: width - 1, bottom: height - 1 };
    }
    for (let next = this.neighbour(1); next && next.elapsed <= elapsed; next = this.neighbour(1)) {
      if (!samePoint(this.now.robot, next.robot)) {
        const from = squareAround(this.#shift, this.now.robot);
        const to = squareAround(this.#shift, next.robot);
        this.#shift.rules.paint(this.mine, from, to);
        changed = around(around(changed ?? from, from), to);
      }
      this.#index++;
    }
    return changed && clipped(changed, this.mine);
  }
}

function around(a: Square, b: Square): Square {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

function clipped({ left, top, right, bottom }: Square, { width, height }: Mine): Square {
  return {
    left: Math.max(left, 0),
    top: Math.max(top, 0),
    right: Math.min(right, width - 1),
    bottom: Math.min(bottom, height - 1),
  };
}
