import type { History, Order, Plan } from "./briefing.ts";
import type { Status } from "./status.ts";

/** There is no command to stop, and a turn is the one way to use up the clock that risks nothing. */
export const PASS_TIME = "direction down";

/**
 * A status hides the fractions of battery and cutter, so a plan made in mid-shift foresees the clock and the
 * two levels only this closely. The first plan starts from whole numbers, and is held to them exactly.
 */
const DRIFT = { seconds: 600, levels: 3 } as const;

/** Follows a plan for as long as the statuses agree with it. */
export class Pilot {
  readonly #history: Status[] = [];
  #orders: readonly Order[] | undefined;
  #next = 0;
  #plans = 0;

  /** The start, and each status since that showed a change. */
  get history(): History {
    const [start, ...since] = this.#history;
    if (!start) throw new Error("no status has been seen");
    return [start, ...since];
  }

  adopt(plan: Plan): void {
    this.#orders = plan.orders;
    this.#next = 0;
    this.#plans++;
  }

  /** The reply to a status, or undefined if a plan is needed first. */
  steer(status: Status): string | undefined {
    const order = this.#orders?.[this.#next];
    if (this.#orders && !order) return PASS_TIME;
    const last = this.#history.at(-1);
    if (!last || !agrees(last, status, false)) this.#history.push(status);
    if (!order || !agrees(order.due, status, this.#plans > 1)) {
      this.#orders = undefined;
      return undefined;
    }
    this.#next++;
    return order.command;
  }
}

function agrees(due: Status, seen: Status, mayDrift: boolean): boolean {
  const { seconds, levels } = mayDrift ? DRIFT : { seconds: 0, levels: 0 };
  return (
    due.x === seen.x &&
    due.y === seen.y &&
    due.direction === seen.direction &&
    due.cargo === seen.cargo &&
    Math.abs(due.clock - seen.clock) <= seconds &&
    Math.abs(due.battery - seen.battery) <= levels &&
    Math.abs(due.cutter - seen.cutter) <= levels
  );
}
