import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../spec/limits.ts";
import type { History, Plan } from "./briefing.ts";
import { PASS_TIME, Pilot } from "./pilot.ts";
import type { Status } from "./status.ts";

/** Takes no game time, so how often it is sent changes nothing in the shift. */
const HOLD = "move 0";

/**
 * A controller may end a shift after `LIMITS.idleCommands` holds in a row, so each waits a little for the plan
 * first. The longer wait begins after a minute, and stretches the allowance to five.
 */
const PATIENCE = { holds: 4000, firstMilliseconds: 15, laterMilliseconds: 40 } as const;

/** Makes the function that answers each status. It never waits long, however long `plan` takes. */
export function replier(
  plan: (history: History) => Promise<Plan>,
  pause: (milliseconds: number) => Promise<unknown> = sleep,
): (status: Status) => Promise<string> {
  const pilot = new Pilot();
  let isPlanning = false;
  let holds = 0;
  return async (status) => {
    const command = pilot.steer(status);
    if (command !== undefined) {
      holds = 0;
      return command;
    }
    if (!isPlanning) {
      isPlanning = true;
      plan(pilot.history).then((made) => {
        pilot.adopt(made);
        isPlanning = false;
      });
    }
    if (++holds >= LIMITS.idleCommands - 1) {
      holds = 0;
      return PASS_TIME;
    }
    await pause(holds < PATIENCE.holds ? PATIENCE.firstMilliseconds : PATIENCE.laterMilliseconds);
    return HOLD;
  };
}
