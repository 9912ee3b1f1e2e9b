import { cellAt, type Grid, type Point, plus, pointsWhere, samePoint, widthOf } from "../../grid.ts";
import type { Misreading } from "../../rule.ts";
import { COMPASS, GOLD, isMonster, NEIGHBOURS } from "../dungeon.ts";
import { keyOf, legalSteps, monstersSensing, ROGUE_RULEBOOK as RIGHT, type RogueRulebook } from "../model.ts";

import { type Entries, of, wallsBeside } from "./entries.ts";

const isOnEdge = (map: Grid, { x, y }: Point): boolean =>
  x === 0 || y === 0 || x === widthOf(map) - 1 || y === map.length - 1;
const sensingWhere = (test: (monster: Point, point: Point, map: Grid) => boolean): Entries => ({
  sensing: (map, point, monsterAt) =>
    RIGHT.sensing(map, point, monsterAt).filter((monster) => test(monster, point, map)),
});
const toldApartBy = (name: (monster: Point, map: Grid) => unknown): Entries => ({
  wakes: (before, after, map) => before.some((a) => after.some((b) => name(a, map) === name(b, map))),
});

const serialNumbers = new WeakMap<Grid, Map<number, number>>();

/** A monster's place in reading order. */
function serialNumber(monster: Point, map: Grid): number {
  const numbers =
    serialNumbers.get(map) ?? new Map(pointsWhere(map, isMonster).map((at, n) => [keyOf(at), n]));
  serialNumbers.set(map, numbers);
  return numbers.get(keyOf(monster)) ?? 0;
}

/** Mistakes about what a monster senses, and when it wakes. */
export const MONSTER_MISREADINGS: readonly Misreading<RogueRulebook>[] = [
  ...of("rogue.awareness", {
    "lets monsters sense only four neighbours": sensingWhere((a, b) => a.x === b.x || a.y === b.y),
    "lets monsters sense only diagonally": sensingWhere((a, b) => a.x !== b.x && a.y !== b.y),
    ...Object.fromEntries(
      Object.entries(COMPASS).map(([name, blind]) => [
        `leaves the cell ${name} of a monster out of its area`,
        sensingWhere((monster, point) => !samePoint(plus(monster, blind), point)),
      ]),
    ),
    "lets a wall hide the rogue from a monster": sensingWhere((a, b, map) => wallsBeside(map, a, b) === 0),
    "ignores monsters on the edge": sensingWhere((monster, _point, map) => !isOnEdge(map, monster)),
    "does not sense the rogue on gold": sensingWhere((_monster, point, map) => cellAt(map, point) !== GOLD),
    "lets monsters sense two cells away": {
      sensing: (_map, point, monsterAt) =>
        NEIGHBOURS.flatMap((a) => NEIGHBOURS.map((b) => plus(plus(point, a), b))).filter(monsterAt),
    },
    "keeps only the first monster that senses a cell": {
      sensing: (...look) => RIGHT.sensing(...look).slice(0, 1),
    },
    "keeps only the last monster that senses a cell": {
      sensing: (...look) => RIGHT.sensing(...look).slice(-1),
    },
    "keeps only two monsters that sense a cell": { sensing: (...look) => RIGHT.sensing(...look).slice(0, 2) },
    "leaves out the row above a monster": sensingWhere((monster, point) => point.y >= monster.y),
    "leaves out the row below a monster and the column to its right": sensingWhere(
      (a, b) => b.x <= a.x && b.y <= a.y,
    ),
    "leaves a cell that two monsters sense out of both their areas": {
      sensing: (...look) => (RIGHT.sensing(...look).length === 2 ? [] : RIGHT.sensing(...look)),
    },
    "keeps only the first monster of each row": sensingWhere(
      ({ x, y }, _point, map) => map[y]?.search(/[a-z*&]/i) === x,
    ),
    "keeps only the last monster of each letter": sensingWhere((monster, _point, map) => {
      const letter = cellAt(map, monster) ?? "";
      return (
        map.findLastIndex((row) => row.includes(letter)) === monster.y &&
        map[monster.y]?.lastIndexOf(letter) === monster.x
      );
    }),
  }),
  ...of("rogue.wake", {
    "tells monsters apart by letter": toldApartBy((monster, map) => cellAt(map, monster)),
    "tells monsters apart by letter, ignoring case": toldApartBy((at, map) => cellAt(map, at)?.toLowerCase()),
    "tells monsters apart by row alone": toldApartBy(({ y }) => y),
    "tells monsters apart by column alone": toldApartBy(({ x }) => x),
    "tells monsters apart by row plus column": toldApartBy(({ x, y }) => x + y),
    "keeps monsters in a 32-bit mask": toldApartBy((monster, map) => serialNumber(monster, map) % 32),
    "numbers monsters in a byte": toldApartBy((monster, map) => serialNumber(monster, map) % 256),
    "forbids a step from one monster's area into another's": {
      wakes: (before, after) => before.length > 0 && after.length > 0,
    },
    "never enters a monster's area": { wakes: (_before, after) => after.length > 0 },
    "never enters a cell that two monsters sense": {
      wakes: (before, after, map) => after.length > 1 || RIGHT.wakes(before, after, map),
    },
    "never leaves a monster's area": { wakes: (before) => before.length > 0 },
    "never wakes a monster": { wakes: () => false },
    "lets the rogue stay a second turn in an area": {
      explore(start, onward, map) {
        const unwary = legalSteps(map, { ...RIGHT, wakes: () => false });
        const twice = (from: Point): Point[] => unwary(from).flatMap(onward);
        const safe = RIGHT.explore(start, (from) => [...onward(from), ...twice(from)], map);
        return [
          ...new Map([...safe, ...safe.flatMap(unwary)].map((point) => [keyOf(point), point])).values(),
        ];
      },
    },
    "wakes monsters only when the same ones sense both ends of a step": {
      wakes: (before, after) => before.length > 0 && before.map(keyOf).join() === after.map(keyOf).join(),
    },
    "marks a cell as visited even when the step to it is illegal": {
      explore(start, onward, map) {
        const tried = new Set<number>();
        const untried = (from: Point): Point[] => {
          const fresh = onward(from).filter((to) => !tried.has(keyOf(to)));
          for (const step of NEIGHBOURS) tried.add(keyOf(plus(from, step)));
          return fresh;
        };
        return RIGHT.explore(start, untried, map);
      },
    },
    "never comes back to a monster's area": {
      explore(start, onward, map) {
        const met = new Map<number, readonly Point[]>([[keyOf(start), []]]);
        const unmet = (from: Point): Point[] => {
          const known = met.get(keyOf(from)) ?? [];
          const fresh = onward(from).filter(
            (to) => !met.has(keyOf(to)) && !RIGHT.wakes(known, monstersSensing(map, to), map),
          );
          for (const to of fresh) met.set(keyOf(to), [...known, ...monstersSensing(map, to)]);
          return fresh;
        };
        return RIGHT.explore(start, unmet, map);
      },
    },
  }),
];
