import fc from "fast-check";
import type { Grid } from "../../grid.ts";
import type { Rule } from "../../rule.ts";
import { obey, type Shift, type Step, startShift, type Turn } from "../model.ts";
import { CLASSIC } from "../profiles.ts";
import type { MiningRulebook } from "../rulebook.ts";
import { scenarioArbitrary } from "../scenarios/generate.ts";
import { playScenario } from "../scenarios/play.ts";
import { type Scenario, worldOf } from "../scenarios/scenario.ts";
import { filled, type Scene, scenarioOf } from "../scenarios/scene.ts";
import { PROFILES, type Profile } from "../world.ts";

/** What an example claims. Only what it names is checked. */
export interface Claim {
  readonly arguments?: readonly string[];
  /** The last status that the robot is sent. */
  readonly status?: string;
  readonly result?: string;
  readonly lastMessage?: string;
  readonly images?: readonly string[];
  readonly finalMine?: Grid;
}

export interface MiningExample {
  readonly name: string;
  readonly profiles: readonly Profile[];
  readonly scenario: Scenario;
  readonly claim: Claim;
}

export type MiningRule = Rule<MiningExample, MiningRulebook>;

/** Unless its scene says otherwise, an example has a robot of size 1 at (2, 2), facing down, with 1000 s left. */
export function example(name: string, scene: Scene, claim: Claim, only?: Profile): MiningExample {
  return { name, profiles: only ? [only] : PROFILES, scenario: scenarioOf({ shift: 1000, ...scene }), claim };
}

/** A mine that is one rock throughout. */
export function solid(value: number, hardness: number): Pick<Scene, "rows" | "rocks"> {
  return { rows: filled(7, 9, "x"), rocks: [["x", value, hardness]] };
}

const scenarios = scenarioArbitrary(CLASSIC);

type Property = MiningRule["property"];

export function forEveryScenario(holds: (scenario: Scenario, rules: MiningRulebook) => boolean): Property {
  return (rules) => fc.property(scenarios, (scenario) => holds(scenario, rules));
}

export function turnsOf(scenario: Scenario, rules: MiningRulebook): Turn[] {
  return playScenario(scenario, rules).exchanges.flatMap(({ turn }) => turn ?? []);
}

export function forEveryTurn(holds: (turn: Turn, scenario: Scenario) => boolean): Property {
  return forEveryScenario((scenario, rules) =>
    turnsOf(scenario, rules).every((turn) => holds(turn, scenario)),
  );
}

export function forEveryStep(holds: (step: Step, scenario: Scenario) => boolean): Property {
  return forEveryTurn((turn, scenario) => turn.steps.every((step) => holds(step, scenario)));
}

/** The shift after these lines, or after as many as it lasted for. */
export function shiftAfter(scenario: Scenario, rules: MiningRulebook, lines: readonly unknown[]): Shift {
  const shift = startShift(worldOf(scenario), rules);
  for (const line of lines) if (!shift.ending) obey(shift, `${line}`);
  return shift;
}

export function sameState(a: Shift, b: Shift): boolean {
  const summary = ({ robot, ending, mine }: Shift): string =>
    JSON.stringify([robot, ending, mine.pixels.join()]);
  return summary(a) === summary(b);
}

/** Equal but for the last few bits. */
export function close(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(a), Math.abs(b));
}
