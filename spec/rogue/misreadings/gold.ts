import { cellAt, plus, pointsWhere } from "../../grid.ts";
import type { Misreading } from "../../rule.ts";
import { GOLD, NEIGHBOURS, START } from "../dungeon.ts";
import { monstersSensing } from "../model.ts";
import { ROGUE_RULEBOOK as RIGHT, type RogueRulebook } from "../rulebook.ts";
import { distinct, EDGES, forEach, of, sizeLimits } from "./entries.ts";

export const GOLD_MISREADINGS: readonly Misreading<RogueRulebook>[] = [
  ...of("rogue.gold", {
    // Which pieces count
    "counts all the gold, within reach or not": {
      count: (map) => pointsWhere(map, (cell) => cell === GOLD).length,
    },
    "counts the gold that is out of reach": {
      count: (map, reached) => pointsWhere(map, (cell) => cell === GOLD).length - RIGHT.count(map, reached),
    },
    "counts gold that it only stands next to": {
      count: (map, reached) => {
        const beside = reached.flatMap((point) => NEIGHBOURS.map((step) => plus(point, step)));
        return RIGHT.count(map, distinct(beside));
      },
    },
    "leaves gold that a monster senses": {
      count: (map, reached) =>
        RIGHT.count(
          map,
          reached.filter((point) => monstersSensing(map, point).length === 0),
        ),
    },
    ...forEach(EDGES, (edge, isOn) => [
      `does not count gold in ${edge}`,
      {
        count: (map, reached) =>
          RIGHT.count(
            map,
            reached.filter((point) => !isOn(point, map)),
          ),
      },
    ]),
    "misses gold on the last cell that it reaches": {
      count: (map, reached) => RIGHT.count(map, reached.slice(0, -1)),
    },
    "counts the start as gold": { count: (map, reached) => RIGHT.count(map, reached) + 1 },
    "counts the cells it reaches, not the gold": {
      count: (map, reached) => reached.filter((point) => cellAt(map, point) !== START).length,
    },

    // How often they count
    "counts a piece each time it is stepped on": {
      explore: (start, onward, map) => RIGHT.explore(start, onward, map).flatMap(onward),
    },
    "counts one piece a row at most": {
      count: (map, reached) =>
        new Set(reached.filter((point) => cellAt(map, point) === GOLD).map(({ y }) => y)).size,
    },
    "counts one piece a column at most": {
      count: (map, reached) =>
        new Set(reached.filter((point) => cellAt(map, point) === GOLD).map(({ x }) => x)).size,
    },
    "counts one piece too few": { print: (gold) => `${Math.max(0, gold - 1)}` },
    "stops at the first piece": { print: (gold) => `${Math.min(gold, 1)}` },
    "picks up gold but never walks on from it": { canPass: (map, from) => cellAt(map, from) !== GOLD },

    // How the count is printed
    "prints nothing for no gold": { print: (gold) => `${gold || ""}` },
    "prints one digit only": { print: (gold) => `${gold % 10}` },
    "prints the count in hexadecimal": { print: (gold) => gold.toString(16) },
    "prints the count as one character": { print: (gold) => String.fromCharCode(48 + gold) },
  }),
  ...sizeLimits("rogue.gold", {
    "counts gold in a byte": { print: (gold) => `${gold % 256}` },
    "counts gold in a signed byte": { print: (gold) => `${(gold << 24) >> 24}` },
    "counts gold in 16 bits": { print: (gold) => `${gold % 65_536}` },
  }),
];
