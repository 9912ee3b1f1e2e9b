import { cellAt, type Grid, type Point, plus, pointsWhere, samePoint, widthOf } from "../grid.ts";
import { crash, type Misreading, misreadingsOf } from "../rule.ts";
import { COMPASS, FLOOR, GOLD, isMonster, NEIGHBOURS, START, WALL } from "./dungeon.ts";
import { keyOf, legalSteps, monstersSensing, ROGUE_RULEBOOK as RIGHT, type RogueRulebook } from "./model.ts";

type Entries = Partial<RogueRulebook>;
const of = misreadingsOf<RogueRulebook>;

const isStraight = ({ x, y }: Point): boolean => x === 0 || y === 0;
const isOnEdge = (map: Grid, { x, y }: Point): boolean =>
  x === 0 || y === 0 || x === widthOf(map) - 1 || y === map.length - 1;
const wallsBeside = (map: Grid, from: Point, to: Point): number =>
  [
    { x: from.x, y: to.y },
    { x: to.x, y: from.y },
  ].filter((corner) => cellAt(map, corner) === WALL).length;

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
const sensingWhere = (test: (monster: Point, point: Point, map: Grid) => boolean): Entries => ({
  sensing: (map, point, monsterAt) =>
    RIGHT.sensing(map, point, monsterAt).filter((monster) => test(monster, point, map)),
});
const toldApartBy = (name: (monster: Point, map: Grid) => unknown): Entries => ({
  wakes: (before, after, map) => before.some((a) => after.some((b) => name(a, map) === name(b, map))),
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

const serialNumbers = new WeakMap<Grid, Map<number, number>>();

/** A monster's place in reading order. */
function serialNumber(monster: Point, map: Grid): number {
  const numbers =
    serialNumbers.get(map) ?? new Map(pointsWhere(map, isMonster).map((at, n) => [keyOf(at), n]));
  serialNumbers.set(map, numbers);
  return numbers.get(keyOf(monster)) ?? 0;
}

function richest(map: Grid, regions: readonly Point[][]): Point[] {
  return regions.reduce(
    (best, region) => (RIGHT.count(map, region) > RIGHT.count(map, best) ? region : best),
    [],
  );
}

export const ROGUE_MISREADINGS: readonly Misreading<RogueRulebook>[] = [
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
    "picks up gold but never walks on from it": { canPass: (map, from) => cellAt(map, from) !== GOLD },
  }),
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
    "lets walls sense like monsters": monstersMatch(/[#a-z*&]/i),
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
        const unwary = (from: Point): Point[] => legalSteps(map, from, { ...RIGHT, wakes: () => false });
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
    "counts the start as gold": { count: (map, reached) => RIGHT.count(map, reached) + 1 },
    "counts the cells it reaches, not the gold": {
      count: (map, reached) => reached.filter((point) => cellAt(map, point) !== START).length,
    },
    "stops at the first piece": { print: (gold) => `${Math.min(gold, 1)}` },
    "prints nothing for no gold": { print: (gold) => `${gold || ""}` },
    "prints one digit only": { print: (gold) => `${gold % 10}` },
    "counts gold in a byte": { print: (gold) => `${gold % 256}` },
    "counts gold in 16 bits": { print: (gold) => `${gold % 65_536}` },
  }),
];
