import { cellAt, keyOf, type Point } from "../../../../spec/grid.ts";
import { type Dungeon, GOLD } from "../../../../spec/rogue/dungeon.ts";
import { ROGUE_MISREADINGS } from "../../../../spec/rogue/misreadings/index.ts";
import { legalSteps, reachableCells } from "../../../../spec/rogue/model.ts";
import { ROGUE_RULEBOOK } from "../../../../spec/rogue/rulebook.ts";
import { ImitatedCrash } from "../../../../spec/rule.ts";
import type { Diagnosis } from "../../../contract/report.ts";

export interface Survey {
  /** The gold that can be collected, nearest first. */
  readonly gold: readonly Point[];
  canReach(point: Point): boolean;
  /** A shortest legal walk from the start to a cell that can be reached, with both ends. */
  walkTo(goal: Point): Point[];
}

export function survey(dungeon: Dungeon): Survey {
  const start = ROGUE_RULEBOOK.start(dungeon);
  const cameFrom = new Map<number, Point | undefined>([[keyOf(start), undefined]]);
  const stepsFrom = legalSteps(dungeon);
  const onward = (from: Point): Point[] => {
    const ends = stepsFrom(from).filter((to) => !cameFrom.has(keyOf(to)));
    for (const to of ends) cameFrom.set(keyOf(to), from);
    return ends;
  };
  return {
    gold: ROGUE_RULEBOOK.explore(start, onward, dungeon).filter((point) => cellAt(dungeon, point) === GOLD),
    canReach: (point) => cameFrom.has(keyOf(point)),
    walkTo(goal) {
      const walk: Point[] = [];
      for (let at: Point | undefined = goal; at; at = cameFrom.get(keyOf(at))) walk.push(at);
      return walk.reverse();
    },
  };
}

/**
 * An answer is only a count, and does not say which gold is in it. But if a diagnosed mistake gives that count
 * here, the gold that it reaches is very likely the program's. Undefined if none does.
 */
export function goldBehind(
  answer: number,
  dungeon: Dungeon,
  diagnosis: readonly Diagnosis[],
): Point[] | undefined {
  const diagnosed = diagnosis.flatMap(({ summary }) =>
    ROGUE_MISREADINGS.filter((misreading) => summary.includes(misreading.summary)),
  );
  for (const { entries } of diagnosed) {
    const rules = { ...ROGUE_RULEBOOK, ...entries };
    try {
      const gold = reachableCells(rules.read(dungeon), rules).filter(
        (point) => cellAt(dungeon, point) === GOLD,
      );
      if (gold.length === answer) return gold;
    } catch (error) {
      if (!(error instanceof ImitatedCrash)) throw error;
    }
  }
  return undefined;
}
