import { cellAt, type Grid, type Point, plus, pointsWhere, samePoint } from "../grid.ts";
import { type Dungeon, FLOOR, GOLD, isMonster, NEIGHBOURS, START } from "./dungeon.ts";

/** One small function for each thing that the rules decide. */
export interface RogueRulebook {
  /** rogue.map */
  readonly read: (dungeon: Dungeon) => Grid;
  readonly start: (map: Grid) => Point;
  readonly isMonster: (cell: string | undefined) => boolean;
  /** rogue.move */
  readonly steps: readonly Point[];
  readonly canPass: (map: Grid, from: Point, to: Point) => boolean;
  readonly explore: (start: Point, onward: (from: Point) => Point[], map: Grid) => Point[];
  /** rogue.bounds: the cell that a step leads to, and what a look at a point finds. */
  readonly locate: (map: Grid, point: Point) => Point | undefined;
  readonly look: (map: Grid, point: Point) => string | undefined;
  /** rogue.blocked */
  readonly canEnter: (cell: string | undefined) => boolean;
  /** rogue.awareness: where the monsters stand that sense a point. */
  readonly sensing: (map: Grid, point: Point, monsterAt: (point: Point) => boolean) => Point[];
  /** rogue.wake: given who senses each end of a step. */
  readonly wakes: (before: readonly Point[], after: readonly Point[], map: Grid) => boolean;
  /** rogue.gold */
  readonly count: (map: Grid, reached: readonly Point[]) => number;
  readonly print: (gold: number) => string;
}

export function keyOf({ x, y }: Point): number {
  return y * 2 ** 27 + x;
}

export const ROGUE_RULEBOOK: RogueRulebook = {
  read: (dungeon) => dungeon,
  start: (map) => pointsWhere(map, (cell) => cell === START)[0] ?? { x: 0, y: 0 },
  isMonster,
  steps: NEIGHBOURS,
  canPass: () => true,
  // Every legal step can be taken back, so one walk can visit all that any walk reaches.
  explore(start, onward) {
    const reached = new Map([[keyOf(start), start]]);
    for (const from of reached.values()) {
      for (const to of onward(from)) reached.set(keyOf(to), to);
    }
    return [...reached.values()];
  },
  locate: (map, point) => (cellAt(map, point) === undefined ? undefined : point),
  look: cellAt,
  canEnter: (cell) => cell === FLOOR || cell === GOLD || cell === START,
  sensing: (_map, point, monsterAt) => NEIGHBOURS.map((offset) => plus(point, offset)).filter(monsterAt),
  wakes: (before, after) => before.some((monster) => after.some((other) => samePoint(monster, other))),
  count: (map, reached) => reached.filter((point) => cellAt(map, point) === GOLD).length,
  print: (gold) => `${gold}\n`,
};

/** Where the monsters stand that sense `point`. */
export function monstersSensing(map: Grid, point: Point, rules: RogueRulebook = ROGUE_RULEBOOK): Point[] {
  return rules.sensing(map, point, (place) => rules.isMonster(rules.look(map, place)));
}

/** Gives the function from a cell to the cells that one legal step can end on. */
export function legalSteps(map: Grid, rules: RogueRulebook = ROGUE_RULEBOOK): (from: Point) => Point[] {
  // Each cell is asked about from all its neighbours.
  const known = new Map<number, Point[]>();
  const sensedBy = (point: Point): Point[] => {
    const monsters = known.get(keyOf(point)) ?? monstersSensing(map, point, rules);
    known.set(keyOf(point), monsters);
    return monsters;
  };
  return (from) => {
    const before = sensedBy(from);
    const ends: Point[] = [];
    for (const step of rules.steps) {
      const to = rules.locate(map, plus(from, step));
      if (to === undefined) continue;
      if (!rules.canEnter(cellAt(map, to)) || !rules.canPass(map, from, to)) continue;
      if (rules.wakes(before, sensedBy(to), map)) continue;
      ends.push(to);
    }
    return ends;
  };
}

/** Every cell that the rogue can stand on with all monsters asleep, nearest first. */
export function reachableCells(map: Grid, rules: RogueRulebook = ROGUE_RULEBOOK): Point[] {
  return rules.explore(rules.start(map), legalSteps(map, rules), map);
}

/** The answer to the challenge: how much gold the rogue can collect. */
export function collectableGold(dungeon: Dungeon, rules: RogueRulebook = ROGUE_RULEBOOK): number {
  const map = rules.read(dungeon);
  return rules.count(map, reachableCells(map, rules));
}
