import { cellAt, keyOf, type Point } from "../../../../spec/grid.ts";
import { type Dungeon, GOLD, hasSafeStart } from "../../../../spec/rogue/dungeon.ts";
import { judgeRogue, readGold } from "../../../../spec/rogue/judge.ts";
import { ROGUE_MISREADINGS } from "../../../../spec/rogue/misreadings/index.ts";
import { collectableGold, legalSteps } from "../../../../spec/rogue/model.ts";
import { ROGUE_RULEBOOK, type RogueRulebook } from "../../../../spec/rogue/rulebook.ts";
import type { Explainer } from "../../../contract/explainer.ts";
import { countOf, freeCells, GRID_MEASURES, turned } from "../../solver/explain/grids.ts";
import { blameRogue } from "./blame.ts";
import { countIn, symptomIn, walledIn, withoutMonsters } from "./variants.ts";

const walks = new WeakMap<Dungeon, Point[][]>();

/** The cells that the rogue can reach, by how many steps that takes. */
function ringsOf(dungeon: Dungeon): Point[][] {
  const known = walks.get(dungeon);
  if (known) return known;
  const [start, onward] = [ROGUE_RULEBOOK.start(dungeon), legalSteps(dungeon)];
  const seen = new Set([keyOf(start)]);
  const rings = [[start]];
  for (const ring of rings) {
    const next = ring.flatMap(onward).filter((point) => seen.size < seen.add(keyOf(point)).size);
    if (next.length > 0) rings.push(next);
  }
  walks.set(dungeon, rings);
  return rings;
}

export const EXPLAINER: Explainer<Dungeon, string, RogueRulebook> = {
  misreadings: ROGUE_MISREADINGS,
  imitate(dungeon, entries) {
    const rules = { ...ROGUE_RULEBOOK, ...entries };
    return rules.print(collectableGold(dungeon, rules));
  },
  leastRuns: 600,
  measures: [
    ...GRID_MEASURES,
    { name: "pieces of gold", notable: 9, of: countOf(/\$/g) },
    { name: "monsters", notable: 8, of: countOf(/[a-z*&]/gi) },
    {
      name: "steps to the gold",
      notable: 12,
      isCostly: true,
      of: (dungeon) =>
        ringsOf(dungeon).findLastIndex((ring) => ring.some((point) => cellAt(dungeon, point) === GOLD)),
    },
    {
      name: "cells within reach",
      notable: 60,
      isCostly: true,
      of: (dungeon) => ringsOf(dungeon).flat().length,
    },
    {
      name: "cells at one distance from the start",
      notable: 30,
      isCostly: true,
      of: (dungeon) => ringsOf(dungeon).reduce((most, ring) => Math.max(most, ring.length), 0),
    },
  ],
  symptom: (_dungeon, fault) => symptomIn(fault),
  isRight: (dungeon, output) => judgeRogue(dungeon, output) === undefined,
  wrongForm: (_dungeon, { expected, actual }) =>
    readGold(actual) === undefined && countIn(actual) === Number(expected)
      ? "prints more than the number"
      : undefined,
  blame: blameRogue,
  variants: (dungeon) =>
    [...turned(dungeon), walledIn(dungeon), withoutMonsters(dungeon)].filter(
      ({ input }) => `${input}` !== `${dungeon}`,
    ),
  pattern: (inquiry) => freeCells(inquiry, ".#$g", hasSafeStart),
};
