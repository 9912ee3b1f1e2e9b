import { cellAt, type Grid, type Point, plus, samePoint, widthOf } from "../../grid.ts";
import { crash, type Misreading } from "../../rule.ts";
import { COMPASS, FLOOR, GOLD, isMonster, NEIGHBOURS, WALL } from "../dungeon.ts";
import { keyOf, ROGUE_RULEBOOK as RIGHT, type RogueRulebook } from "../model.ts";

import { type Entries, of, wallsBeside } from "./entries.ts";

const isStraight = ({ x, y }: Point): boolean => x === 0 || y === 0;
const fromFarSide = (map: Grid, { x, y }: Point): Point => ({
  x: x < 0 ? x + widthOf(map) : x,
  y: y < 0 ? y + map.length : y,
});
const alongFlatArray = (map: Grid, { x, y }: Point): Point => {
  const index = y * widthOf(map) + x;
  return { x: index % widthOf(map), y: Math.floor(index / widthOf(map)) };
};

const monstersMatch = (pattern: RegExp): Entries => ({ isMonster: (cell) => pattern.test(cell ?? "") });
const stepsWhere = (test: (step: Point) => boolean): Entries => ({ steps: NEIGHBOURS.filter(test) });
const insideWhere = (test: (point: Point, map: Grid) => boolean): Entries => ({
  locate: (map, point) => (test(point, map) ? RIGHT.locate(map, point) : undefined),
});
/** Searches outward for no more than `turns` turns; `beyond` is called if there is further to go. */
const withinTurns = (turns: (map: Grid) => number, beyond: () => void = () => {}): Entries => ({
  explore(start, onward, map) {
    const distances = new Map([[keyOf(start), 0]]);
    return RIGHT.explore(
      start,
      (from) => {
        const distance = distances.get(keyOf(from)) ?? 0;
        const fresh = onward(from).filter((to) => !distances.has(keyOf(to)));
        if (distance >= turns(map) && fresh.length > 0) beyond();
        if (distance >= turns(map)) return [];
        for (const to of fresh) distances.set(keyOf(to), distance + 1);
        return fresh;
      },
      map,
    );
  },
});

const rememberingBy = (key: (point: Point, map: Grid) => unknown): Entries => ({
  explore(start, onward, map) {
    const reached = new Map([[key(start, map), start]]);
    for (const from of reached.values()) {
      for (const to of onward(from)) if (!reached.has(key(to, map))) reached.set(key(to, map), to);
    }
    return [...reached.values()];
  },
});

function richest(map: Grid, regions: readonly Point[][]): Point[] {
  return regions.reduce(
    (best, region) => (RIGHT.count(map, region) > RIGHT.count(map, best) ? region : best),
    [],
  );
}

/** Mistakes about the map, and about where a step can lead. */
export const WALKING_MISREADINGS: readonly Misreading<RogueRulebook>[] = [
  ...of("rogue.map", {
    "assumes that the rogue starts at the top left": { start: () => ({ x: 0, y: 0 }) },
    "swaps the start's row and column": {
      start: (map) => ({ x: RIGHT.start(map).y, y: RIGHT.start(map).x }),
    },
    "swaps the start's row and column, and indexes outside the dungeon": {
      start(map) {
        const { x: y, y: x } = RIGHT.start(map);
        return cellAt(map, { x, y }) === undefined ? crash() : { x, y };
      },
    },
    "looks for the start only in the first row": { start: (map) => RIGHT.start(map.slice(0, 1)) },
    "loses the last column of its input": { read: (dungeon) => dungeon.map((row) => row.slice(0, -1)) },
    "loses the first row of its input": { read: (dungeon) => dungeon.slice(1) },
    "takes only letters for monsters, and misses * and &": monstersMatch(/[a-z]/i),
    "does not take capital letters for monsters": monstersMatch(/[a-z*&]/),
    "takes walls for monsters": monstersMatch(/[#a-z*&]/i),
    "does not take * for a monster": monstersMatch(/[a-z&]/i),
    "does not take & for a monster": monstersMatch(/[a-z*]/i),
    "misses the monsters at the ends of the alphabet": monstersMatch(/[b-y*&]/i),
    "loses the last row of its input": { read: (dungeon) => dungeon.slice(0, -1) },
    "assumes a square dungeon": {
      read: (dungeon) => dungeon.slice(0, widthOf(dungeon)).map((row) => row.slice(0, dungeon.length)),
    },
    "keeps coordinates in a byte": insideWhere(({ x, y }) => x < 256 && y < 256),
    "never crosses the start again once it has left": {
      explore(start, onward, map) {
        const avoidingStart = (from: Point): Point[] => onward(from).filter((to) => !samePoint(to, start));
        return richest(
          map,
          onward(start).map((first) => RIGHT.explore(first, avoidingStart, map)),
        );
      },
    },
  }),
  ...of("rogue.move", {
    "never steps diagonally": stepsWhere(isStraight),
    "only steps diagonally": stepsWhere((step) => !isStraight(step)),
    "never steps up or left": stepsWhere(({ x, y }) => x >= 0 && y >= 0),
    "steps along only one of the two diagonals": stepsWhere(({ x, y }) => x * y >= 0),
    ...Object.fromEntries(
      Object.entries(COMPASS).map(([name, lost]) => [
        `never steps ${name}`,
        stepsWhere((step) => step !== lost),
      ]),
    ),
    "jumps two cells in a turn": { steps: NEIGHBOURS.flatMap((step) => [step, plus(step, step)]) },
    "will not step diagonally between two walls": {
      canPass: (map, from, to) => wallsBeside(map, from, to) < 2,
    },
    "will not step diagonally past a wall": { canPass: (map, from, to) => wallsBeside(map, from, to) === 0 },
    "gives up after width plus height turns": withinTurns((map) => widthOf(map) + map.length),
    "remembers visited cells by their coordinates' digits, run together": rememberingBy(
      ({ x, y }) => `${y}${x}`,
    ),
    "remembers visited cells by row plus column": rememberingBy(({ x, y }) => x + y),
    "remembers visited cells with the height for the width": rememberingBy(
      ({ x, y }, map) => y * map.length + x,
    ),
    "remembers visited cells as row times 100 plus column": rememberingBy(({ x, y }) => y * 100 + x),
    "remembers visited cells as row times 256 plus column": rememberingBy(({ x, y }) => y * 256 + x),
    "gives up after 255 turns": withinTurns(() => 255),
    "runs out of stack on a long walk": withinTurns(() => 1000, crash),
  }),
  ...of("rogue.bounds", {
    "lets a negative index step to the far edge": {
      locate: (map, point) => RIGHT.locate(map, fromFarSide(map, point)),
    },
    "lets a negative index see monsters on the far edge": {
      look: (map, point) => cellAt(map, fromFarSide(map, point)),
    },
    "steps from the end of one row to the start of the next": {
      locate: (map, point) => RIGHT.locate(map, alongFlatArray(map, point)),
    },
    "sees monsters across the end of a row": {
      look: (map, point) => cellAt(map, alongFlatArray(map, point)),
    },
    "wraps around every edge": {
      locate: (map, { x, y }) => ({ x: (x + widthOf(map)) % widthOf(map), y: (y + map.length) % map.length }),
    },
    "walks on floor outside the dungeon": {
      locate: (map, point) =>
        point.x >= -1 && point.y >= -1 && point.x <= widthOf(map) && point.y <= map.length
          ? point
          : undefined,
      canEnter: (cell) => RIGHT.canEnter(cell ?? FLOOR),
    },
    "never enters the first row": insideWhere(({ y }) => y > 0),
    "never enters the first column": insideWhere(({ x }) => x > 0),
    "never enters the last row": insideWhere(({ y }, map) => y < map.length - 1),
    "never enters the last column": insideWhere(({ x }, map) => x < widthOf(map) - 1),
    "checks x against the height": insideWhere(({ x }, map) => x < map.length),
    "checks y against the width": insideWhere(({ y }, map) => y < widthOf(map)),
    "indexes past the last row": {
      locate: (map, point) => (point.y === map.length ? crash() : RIGHT.locate(map, point)),
    },
    "indexes past the last column": {
      locate: (map, point) => (point.x === widthOf(map) ? crash() : RIGHT.locate(map, point)),
    },
  }),
  ...of("rogue.blocked", {
    "walks through monsters": { canEnter: (cell) => cell !== WALL },
    "walks through walls": { canEnter: (cell) => !isMonster(cell) },
    "walks through * and &": { canEnter: (cell) => !/[a-z#]/i.test(cell ?? WALL) },
    "walks through capital letters": { canEnter: (cell) => !/[a-z*&#]/.test(cell ?? WALL) },
    "never enters gold": { canEnter: (cell) => cell !== GOLD && RIGHT.canEnter(cell) },
  }),
];
