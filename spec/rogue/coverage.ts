import { cellAt, plus } from "../grid.ts";
import type { RuleId } from "../rule-ids.ts";
import { type Dungeon, GOLD, isMonster, NEIGHBOURS, WALL } from "./dungeon.ts";
import { monstersSensing, reachableCells } from "./model.ts";
import { ROGUE_RULEBOOK } from "./rulebook.ts";

/** The rules that decide something on the rogue's way through this dungeon. */
export function rulesInDungeon(dungeon: Dungeon): RuleId[] {
  const rules = new Set<RuleId>();
  const reached = reachableCells(dungeon);
  if (!dungeon[0]?.startsWith("@") || dungeon.some((row) => /[A-Z*&]/.test(row))) rules.add("rogue.map");
  if (reached.length > 1) rules.add("rogue.move");
  for (const from of reached) {
    if (cellAt(dungeon, from) === GOLD) rules.add("rogue.gold");
    const sensedBy = monstersSensing(dungeon, from);
    if (sensedBy.length > 0) rules.add("rogue.awareness");
    for (const step of NEIGHBOURS) {
      const to = plus(from, step);
      const cell = cellAt(dungeon, to);
      if (cell === undefined) rules.add("rogue.bounds");
      else if (cell === WALL || isMonster(cell)) rules.add("rogue.blocked");
      else if (sensedBy.length > 0 && !rules.has("rogue.wake")) {
        if (ROGUE_RULEBOOK.wakes(sensedBy, monstersSensing(dungeon, to), dungeon)) rules.add("rogue.wake");
      }
    }
  }
  return [...rules];
}
