import type { RuleId } from "../../rule-ids.ts";
import type { Scene } from "../scenarios/scene.ts";
import { DIRECTIONS, type Direction } from "../world.ts";

/** Scenes by rule, and then by name. */
export type SceneTable = Readonly<Partial<Record<RuleId, Readonly<Record<string, Scene>>>>>;

/** One scene for each item, under the name that `make` gives it. */
export function each<Item>(
  items: readonly Item[],
  make: (item: Item) => [string, Scene],
): Record<string, Scene> {
  return Object.fromEntries(items.map(make));
}

export function eachDirection(name: string, make: (facing: Direction) => Scene): Record<string, Scene> {
  return each(DIRECTIONS, (facing) => [`${name}-${facing}`, { facing, ...make(facing) }]);
}

export function repeated(commands: string, times: number): string {
  return Array.from({ length: times }, () => commands).join("; ");
}
