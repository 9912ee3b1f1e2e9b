import { widthOf } from "../grid.ts";
import type { RuleId } from "../rule-ids.ts";
import { tryEveryLattice } from "./model.ts";
import type { Shape } from "./shape.ts";

/** The rules that decide something about this shape. */
export function rulesInShape(shape: Shape): RuleId[] {
  const attempts = tryEveryLattice(shape);
  const cover = attempts.find(({ misfits }) => misfits.length === 0);
  const rules: RuleId[] = ["bricks.shapes"];
  if (cover) rules.push("bricks.labels", "bricks.cover");
  else rules.push("bricks.no-solution");
  if (attempts.some(({ placements }) => placements.length > (cover ? 1 : 0))) rules.push("bricks.alignment");
  if (cover !== attempts[0] || (widthOf(shape) | shape.length) % 2 === 1) rules.push("bricks.offset");
  return rules;
}
