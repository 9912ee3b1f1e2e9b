import { cellAt, type Grid, type Point, plus, samePoint, widthOf } from "../../grid.ts";
import { crash, type Misreading } from "../../rule.ts";
import { COMPASS, FLOOR, START } from "../dungeon.ts";
import { ROGUE_RULEBOOK as RIGHT, type RogueRulebook } from "../rulebook.ts";
import { EDGES, type Entries, forEach, insideWhere, of, sizeLimits } from "./entries.ts";

const monstersMatch = (pattern: RegExp): Entries => ({ isMonster: (cell) => pattern.test(cell ?? "") });
const takenForFloor = (pattern: RegExp): Entries => ({
  read: (dungeon) => dungeon.map((row) => row.replace(pattern, FLOOR)),
});
const startMoved = (move: (start: Point, map: Grid) => Point): Entries => ({
  start: (map) => move(RIGHT.start(map), map),
});
const BUFFER_SIZES = { 32: 32, 64: 64, 80: 80, 100: 100, 128: 128 };

function richest(map: Grid, regions: readonly Point[][]): Point[] {
  return regions.reduce(
    (best, region) => (RIGHT.count(map, region) > RIGHT.count(map, best) ? region : best),
    [],
  );
}

/** Mistakes that can leave the rogue with nowhere to start. Some languages then go on, and others stop. */
const LOSING_THE_START: Readonly<Record<string, Entries>> = {
  "swaps the start's row and column": {
    start: (map) => ({ x: RIGHT.start(map).y, y: RIGHT.start(map).x }),
  },
  "starts one column too far to the right": startMoved((start) => plus(start, COMPASS.E)),
  "starts one column too far to the left": startMoved((start) => plus(start, COMPASS.W)),
  "starts one row too low": startMoved((start) => plus(start, COMPASS.S)),
  "starts one row too high": startMoved((start) => plus(start, COMPASS.N)),
  "counts the start's row and column from 1": startMoved((start) => plus(start, COMPASS.SE)),
  "forgets the line ends when it turns the start's index into a row and a column": startMoved(
    ({ x, y }, map) => {
      const index = y * (widthOf(map) + 1) + x;
      return { x: index % widthOf(map), y: Math.floor(index / widthOf(map)) };
    },
  ),
  "loses the first row of its input": { read: (dungeon) => dungeon.slice(1) },
  "loses the last row of its input": { read: (dungeon) => dungeon.slice(0, -1) },
  "loses the first column of its input": { read: (dungeon) => dungeon.map((row) => row.slice(1)) },
  "loses the last column of its input": { read: (dungeon) => dungeon.map((row) => row.slice(0, -1)) },
  "assumes a square dungeon": {
    read: (dungeon) => dungeon.slice(0, widthOf(dungeon)).map((row) => row.slice(0, dungeon.length)),
  },
};

function crashingWithoutStart(entries: Entries): Entries {
  return {
    ...entries,
    start(map) {
      const start = (entries.start ?? RIGHT.start)(map);
      return map.some((row) => row.includes(START)) && cellAt(map, start) !== undefined ? start : crash();
    },
  };
}

export const MAP_MISREADINGS: readonly Misreading<RogueRulebook>[] = [
  ...of("rogue.map", {
    // The start
    "assumes that the rogue starts at the top left": { start: () => ({ x: 0, y: 0 }) },
    ...forEach(EDGES, (edge, isOn) => [
      `misses a start in ${edge}, and begins at the top left`,
      startMoved((start, map) => (isOn(start, map) ? { x: 0, y: 0 } : start)),
    ]),
    ...LOSING_THE_START,
    ...forEach(LOSING_THE_START, (summary, entries) => [
      `${summary}, and crashes where that leaves it no start`,
      crashingWithoutStart(entries),
    ]),
    "looks for the start only in the first row": { start: (map) => RIGHT.start(map.slice(0, 1)) },
    "never crosses the start again once it has left": {
      explore(start, onward, map) {
        const avoidingStart = (from: Point): Point[] => onward(from).filter((to) => !samePoint(to, start));
        return richest(
          map,
          onward(start).map((first) => RIGHT.explore(first, avoidingStart, map)),
        );
      },
    },
    "counts the start's row from the bottom": startMoved(({ x, y }, map) => ({ x, y: map.length - 1 - y })),

    // Which cells are monsters
    "takes only letters for monsters, and misses * and &": monstersMatch(/[a-z]/i),
    "does not take capital letters for monsters": monstersMatch(/[a-z*&]/),
    "takes walls for monsters": monstersMatch(/[#a-z*&]/i),
    "does not take * for a monster": monstersMatch(/[a-z&]/i),
    "does not take & for a monster": monstersMatch(/[a-z*]/i),
    "misses the monsters at the ends of the alphabet": monstersMatch(/[b-y*&]/i),
    "does not take small letters for monsters": monstersMatch(/[A-Z*&]/),
    "takes only small letters for monsters": monstersMatch(/[a-z]/),
    "takes gold for a monster": monstersMatch(/[$a-z*&]/i),
    "takes * and & for floor": takenForFloor(/[*&]/g),
    "takes capital letters for floor": takenForFloor(/[A-Z]/g),
  }),
  ...sizeLimits("rogue.map", {
    "keeps coordinates in a byte": insideWhere(({ x, y }) => x < 256 && y < 256),
    ...forEach(BUFFER_SIZES, (_, size) => [
      `reads only ${size} columns`,
      { read: (dungeon) => dungeon.map((row) => row.slice(0, size)) },
    ]),
    ...forEach(BUFFER_SIZES, (_, size) => [
      `reads only ${size} rows`,
      { read: (dungeon) => dungeon.slice(0, size) },
    ]),
  }),
];
