import { cellAt, type Grid, type Point } from "../../grid.ts";
import { misreadingsOf } from "../../rule.ts";
import { WALL } from "../dungeon.ts";
import type { RogueRulebook } from "../model.ts";

export type Entries = Partial<RogueRulebook>;
export const of = misreadingsOf<RogueRulebook>;

export const wallsBeside = (map: Grid, from: Point, to: Point): number =>
  [
    { x: from.x, y: to.y },
    { x: to.x, y: from.y },
  ].filter((corner) => cellAt(map, corner) === WALL).length;
