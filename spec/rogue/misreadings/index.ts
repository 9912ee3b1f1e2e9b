import { cellAt, plus, pointsWhere } from "../../grid.ts";
import type { Misreading } from "../../rule.ts";
import { GOLD, NEIGHBOURS, START } from "../dungeon.ts";
import { keyOf, monstersSensing, ROGUE_RULEBOOK as RIGHT, type RogueRulebook } from "../model.ts";

import { of } from "./entries.ts";
import { MONSTER_MISREADINGS } from "./monsters.ts";
import { WALKING_MISREADINGS } from "./walking.ts";

export const ROGUE_MISREADINGS: readonly Misreading<RogueRulebook>[] = [
  ...WALKING_MISREADINGS,
  ...MONSTER_MISREADINGS,
  ...of("rogue.gold", {
    "counts all the gold, within reach or not": {
      count: (map) => pointsWhere(map, (cell) => cell === GOLD).length,
    },
    "counts a piece each time it is stepped on": {
      explore: (start, onward, map) => RIGHT.explore(start, onward, map).flatMap(onward),
    },
    "counts gold that it only stands next to": {
      count: (map, reached) => {
        const beside = reached.flatMap((point) => NEIGHBOURS.map((step) => plus(point, step)));
        return RIGHT.count(map, [...new Map(beside.map((point) => [keyOf(point), point])).values()]);
      },
    },
    "leaves gold that a monster senses": {
      count: (map, reached) =>
        RIGHT.count(
          map,
          reached.filter((point) => monstersSensing(map, point).length === 0),
        ),
    },
    "picks up gold but never walks on from it": { canPass: (map, from) => cellAt(map, from) !== GOLD },
    "counts the start as gold": { count: (map, reached) => RIGHT.count(map, reached) + 1 },
    "counts the cells it reaches, not the gold": {
      count: (map, reached) => reached.filter((point) => cellAt(map, point) !== START).length,
    },
    "stops at the first piece": { print: (gold) => `${Math.min(gold, 1)}` },
    "prints nothing for no gold": { print: (gold) => `${gold || ""}` },
    "prints one digit only": { print: (gold) => `${gold % 10}` },
    "counts gold in a byte": { print: (gold) => `${gold % 256}` },
    "counts gold in a signed byte": { print: (gold) => `${(gold << 24) >> 24}` },
    "counts gold in 16 bits": { print: (gold) => `${gold % 65_536}` },
  }),
];
