import type { Grid } from "../../grid.ts";
import type { Rule } from "../../rule.ts";
import type { MiningRulebook } from "../rulebook.ts";
import type { Scenario } from "../scenarios/scenario.ts";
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
