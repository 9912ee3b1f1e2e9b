/** The models as the library offers them: by profile, with the rulebooks kept private. */
import type fc from "fast-check";
import { coverShape } from "../../spec/bricks/model.ts";
import type { Shape } from "../../spec/bricks/shape.ts";
import { MINING_RULEBOOKS } from "../../spec/mining/profiles.ts";
import { scenarioArbitrary as scenariosFor } from "../../spec/mining/scenarios/generate.ts";
import { judgeController as firstDeparture } from "../../spec/mining/scenarios/judge.ts";
import { type Observation, playScenario } from "../../spec/mining/scenarios/play.ts";
import type { Scenario } from "../../spec/mining/scenarios/scenario.ts";
import type { Profile } from "../../spec/mining/world.ts";
import type { Dungeon } from "../../spec/rogue/dungeon.ts";
import { collectableGold } from "../../spec/rogue/model.ts";
import type { Violation } from "../../spec/rule.ts";

export type { Observation };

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
  return playScenario(scenario, MINING_RULEBOOKS[profile]).observation;
}

/** The first way in which what a controller did departs from the rules. Undefined means right. */
export function judgeController(
  scenario: Scenario,
  actual: Observation,
  profile: Profile = "classic",
): Violation | undefined {
  const departure = firstDeparture(
    scenario,
    MINING_RULEBOOKS[profile],
    controllerModel(scenario, profile),
    actual,
  );
  return departure && { rules: departure.rules, message: departure.message };
}

/** Scenarios that reach ore, purchases, flat batteries, the cutter's floor and the edges. */
export function scenarioArbitrary(profile: Profile = "classic"): fc.Arbitrary<Scenario> {
  return scenariosFor(MINING_RULEBOOKS[profile]);
}
