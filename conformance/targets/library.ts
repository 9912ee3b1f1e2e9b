/** The models as the library offers them: by profile, with the rulebooks kept private. */
import type fc from "fast-check";
import { coverShape } from "../../spec/bricks/model.ts";
import type { Shape } from "../../spec/bricks/shape.ts";
import { InputError } from "../../spec/formats/input-error.ts";
import { MINING_RULEBOOKS } from "../../spec/mining/profiles.ts";
import type { MiningRulebook } from "../../spec/mining/rulebook.ts";
import {
  type CommandConstraints,
  scenarioArbitrary as scenariosFor,
} from "../../spec/mining/scenarios/arbitrary.ts";
import { judgeController as firstDeparture } from "../../spec/mining/scenarios/judge.ts";
import { type Observation, playScenario } from "../../spec/mining/scenarios/play.ts";
import type { Scenario } from "../../spec/mining/scenarios/scenario.ts";
import { PROFILES, type Profile } from "../../spec/mining/world.ts";
import type { Dungeon } from "../../spec/rogue/dungeon.ts";
import { collectableGold } from "../../spec/rogue/model.ts";
import type { Violation } from "../../spec/rule.ts";

export type { Observation };

function rulebookOf(profile: Profile): MiningRulebook {
  if (!PROFILES.includes(profile)) throw new InputError("profile", `this must be ${PROFILES.join(" or ")}`);
  return MINING_RULEBOOKS[profile];
}

/** How much gold the rogue can collect in a valid dungeon, given as its rows. */
export function rogueModel(dungeon: Dungeon): number {
  return collectableGold(dungeon);
}

/** One cover of a shape, given as its rows, or the empty string if it has none. */
export function bricksModel(shape: Shape): string {
  return coverShape(shape);
}

/** What a right controller does with a scenario: its status lines, result and images. */
export function controllerModel(scenario: Scenario, profile: Profile = "classic"): Observation {
  return playScenario(scenario, rulebookOf(profile)).observation;
}

/** The first way in which what a controller did departs from the rules. Undefined means right. */
export function judgeController(
  scenario: Scenario,
  actual: Observation,
  profile: Profile = "classic",
): Violation | undefined {
  const departure = firstDeparture(scenario, rulebookOf(profile), controllerModel(scenario, profile), actual);
  return departure && { rules: departure.rules, message: departure.message };
}

export interface ScenarioConstraints extends CommandConstraints {
  /** The rules that the commands are chosen against. Default `classic`. */
  readonly profile?: Profile;
}

/** Scenarios within these bounds that reach ore, purchases, flat batteries, the cutter's floor and the edges. */
export function scenarios(constraints: ScenarioConstraints = {}): fc.Arbitrary<Scenario> {
  if (Object(constraints) !== constraints)
    throw new InputError("scenarios", "the constraints must be an object");
  const { profile = "classic", ...bounds } = constraints;
  return scenariosFor(rulebookOf(profile), bounds);
}

/** Such scenarios of the lengths that the command draws. */
export function scenarioArbitrary(profile: Profile = "classic"): fc.Arbitrary<Scenario> {
  return scenarios({ profile });
}
