import { expect, test } from "vitest";
import { LIMITS } from "../../spec/limits.ts";
import type { History, Plan } from "./briefing.ts";
import { replier } from "./play.ts";
import type { Status } from "./status.ts";

const START: Status = { clock: 900, cargo: 0, battery: 100, cutter: 100, x: 20, y: 10, direction: "down" };
const LOWER: Status = { ...START, clock: 897, battery: 99, y: 13 };
const PLAN: Plan = {
  orders: [
    { due: START, command: "move 3" },
    { due: LOWER, command: "move 4" },
  ],
  score: 0,
};

function robotWith(plan: Promise<Plan>) {
  const requests: History[] = [];
  const reply = replier(
    (history) => {
      requests.push(history);
      return plan;
    },
    async () => {},
  );
  return { requests, reply };
}

test("it holds until the plan is ready, follows it, and then turns", async () => {
  const { requests, reply } = robotWith(Promise.resolve(PLAN));
  const replies = [];
  for (const status of [START, START, LOWER, { ...LOWER, y: 17 }]) replies.push(await reply(status));
  expect(replies).toEqual(["move 0", "move 3", "move 4", "direction down"]);
  expect(requests).toEqual([[START]]);
});

test("a status that is one second off asks for a new plan", async () => {
  const { requests, reply } = robotWith(Promise.resolve(PLAN));
  const late = { ...LOWER, clock: 896 };
  await reply(START);
  await reply(START);
  expect(await reply(late)).toBe("move 0");
  expect(requests).toEqual([[START], [START, late]]);
});

test("a plan that never comes does not run into the limit on idle commands", async () => {
  const { requests, reply } = robotWith(new Promise(() => {}));
  let holds = 0;
  while (holds <= LIMITS.idleCommands && (await reply(START)) === "move 0") holds++;
  expect(holds).toBeLessThan(LIMITS.idleCommands);
  expect(requests).toHaveLength(1);
});
