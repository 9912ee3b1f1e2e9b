/** The library. All that is exported here is a promise, so the list is short. */
export { shapeArbitrary } from "../spec/bricks/generate.ts";
export { type CoverViolation, judgeBricks } from "../spec/bricks/judge.ts";
export type { Shape } from "../spec/bricks/shape.ts";
export { InputError } from "../spec/formats/input-error.ts";
export type { Scenario } from "../spec/mining/scenarios/scenario.ts";
export type { Profile } from "../spec/mining/world.ts";
export type { Dungeon } from "../spec/rogue/dungeon.ts";
export { dungeonArbitrary } from "../spec/rogue/generate.ts";
export { judgeRogue, judgeWalk } from "../spec/rogue/judge.ts";
export type { Violation } from "../spec/rule.ts";
export { check, type Report } from "./check.ts";
export type { Diagnosis, Failure, Problem } from "./contract/report.ts";
export {
  bricksModel,
  controllerModel,
  judgeController,
  type Observation,
  rogueModel,
  scenarioArbitrary,
} from "./targets/library.ts";
export type { CheckOptions, TargetName } from "./targets/names.ts";
