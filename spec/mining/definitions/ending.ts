/** How a shift ends. */
import { defineRule } from "../../rule.ts";
import type { Ending, Robot } from "../state.ts";

export const SHIFT_END = defineRule({
  id: "mining.shift-end",
  statement:
    "The shift ends normally once the clock is 0 or less, also within a move. The step that overruns counts in full.",
  entries: {
    isOver: (clock: number): boolean => clock <= 0,
    stopsMove: (clock: number): boolean => clock <= 0,
  },
});

export const RESULT = defineRule({
  id: "mining.result",
  statement:
    "At the end the mine is saved as finalmine.png. After a normal end the controller prints `Score = <cargo>` " +
    "and sends `endshift`. After an error it prints `Error: <error> at clock <clock>` and no score, and sends " +
    "`failed`. The robot then has 0.3 s before it is terminated.",
  entries: {
    result: (robot: Robot, { error }: Ending): string =>
      error ? `Error: ${error} at clock ${robot.clock}` : `Score = ${robot.cargo}`,
    lastMessage: ({ error }: Ending): string | undefined => (error ? "failed" : "endshift"),
    grace: 0.3,
  },
});
