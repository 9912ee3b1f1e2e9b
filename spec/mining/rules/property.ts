import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { obey, type Step, startShift, type Turn } from "../model.ts";
import { CLASSIC } from "../profiles.ts";
import type { MiningRulebook } from "../rulebook.ts";
import { scenarioArbitrary } from "../scenarios/arbitrary.ts";
import { type Scenario, worldOf } from "../scenarios/scenario.ts";
import { type Scene, scenarioOf } from "../scenarios/scene.ts";
import type { Ending, Robot } from "../state.ts";
import { ROBOTS, ROCKS } from "./arbitraries.ts";
import type { MiningRule } from "./example.ts";

type Property = MiningRule["property"];

export const same = isDeepStrictEqual;

/** How far the cut line lies from the centre, and the paint reaches right and down, in the profile that `rules` means. */
export function reachOf(size: number, rules: MiningRulebook): number {
  return (size >> 1) + (rules.profile === "classic" ? 1 : 0);
}

/** What one line does in a scene, to a robot that is in this state. */
export function turnFrom(
  state: Partial<Robot>,
  line: string,
  scene: Omit<Scene, "say">,
  rules: MiningRulebook,
): Turn {
  const shift = startShift(worldOf(scenarioOf({ ...scene, say: "" })), rules);
  shift.robot = { ...shift.robot, ...state };
  return obey(shift, line);
}

export function forEveryScenario(holds: (scenario: Scenario, rules: MiningRulebook) => boolean): Property {
  return (rules) => fc.property(scenarioArbitrary(CLASSIC), (scenario) => holds(scenario, rules));
}

/** One step of a robot in any state, through a line of three pixels and two minerals. */
export function forEveryStep(holds: (step: Step, ending: Ending | undefined) => boolean): Property {
  return (rules) =>
    fc.property(ROBOTS, ROCKS, ROCKS, (robot, x, y) => {
      const rocks = [
        ["x", x.value, x.hardness],
        ["y", y.value, y.hardness],
      ] as const;
      const scene = { size: 3, rows: Array(5).fill("xyx"), rocks };
      const { steps, ending } = turnFrom({ ...robot, x: 1, y: 1, direction: "down" }, "move 1", scene, rules);
      return steps.length === 1 && steps.every((step) => holds(step, ending));
    });
}
