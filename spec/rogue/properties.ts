import fc from "fast-check";
import { cellAt, distance, drawGrid, type Grid, keyOf, type Point, pointsWhere, withCell } from "../grid.ts";
import { mapCells, pad } from "../grid-transforms.ts";
import { fixedDice, pick } from "../random.ts";
import type { Rule } from "../rule.ts";
import { dungeonArbitrary } from "./arbitrary.ts";
import { type Dungeon, FLOOR, GOLD, isMonster, MONSTERS, START, WALL } from "./dungeon.ts";
import { paveWithGold } from "./gold.ts";
import { collectableGold, monstersSensing, reachableCells } from "./model.ts";
import type { RogueRulebook } from "./rulebook.ts";

type Property = Rule<never, RogueRulebook>["property"];

const side = fc.integer({ min: 1, max: 12 });
const margin = fc.nat(2);

/** No monsters, and so many walls that the ways wind. */
const mazeArbitrary = fc.tuple(side, side, fc.integer()).map(([width, height, seed]) => {
  const dice = fixedDice(seed);
  const [evenRows, oddRows] = pick(dice, [
    [55, 55],
    [0, 85],
  ] as const);
  const maze = drawGrid(width, height, ({ y }) =>
    dice(100) < (y % 2 === 0 ? evenRows : oddRows) ? WALL : GOLD,
  );
  return withCell(maze, { x: dice(width), y: dice(height) }, START);
});

const openCells = (map: Grid): Point[] => pointsWhere(map, (cell) => [FLOOR, GOLD, START].includes(cell));

/** Whether the rogue reaches the open cells that such steps join to its start, and no others. */
function reachesJust(
  dungeon: Dungeon,
  rules: RogueRulebook,
  isStep: (from: Point, to: Point) => boolean = () => true,
): boolean {
  const joined = new Set(pointsWhere(dungeon, (cell) => cell === START).map(keyOf));
  const open = openCells(dungeon);
  const queue = open.filter((point) => joined.has(keyOf(point)));
  for (const from of queue) {
    for (const to of open) {
      if (distance(from, to) !== 1 || joined.has(keyOf(to)) || !isStep(from, to)) continue;
      joined.add(keyOf(to));
      queue.push(to);
    }
  }
  const reached = new Set(reachableCells(rules.read(dungeon), rules).map(keyOf));
  return reached.size === joined.size && [...reached].every((key) => joined.has(key));
}

/** The walk starts at the start, may cross it again and sees the whole map; only a monster guards a corner. */
export const mapProperty: Property = (rules) =>
  fc.property(mazeArbitrary, fc.constantFrom(...MONSTERS, WALL, FLOOR, GOLD), (maze, cell) => {
    const guarded = collectableGold(["@.$", `##${cell}`], rules) === 0;
    return (
      cellAt(maze, rules.start(maze)) === START &&
      reachesJust(maze, rules) &&
      guarded === MONSTERS.includes(cell)
    );
  });

export const moveProperty: Property = (rules) =>
  fc.property(mazeArbitrary, (maze) => reachesJust(maze, rules));

/** Walls around a dungeon change nothing. */
export const boundsProperty: Property = (rules) =>
  fc.property(
    dungeonArbitrary.map(paveWithGold),
    fc.record({ left: margin, top: margin, right: margin, bottom: margin }),
    (dungeon, margins) =>
      collectableGold(pad(dungeon, WALL, margins), rules) === collectableGold(dungeon, rules),
  );

/** Monsters that never wake are as walls. */
export const blockedProperty: Property = (rules) =>
  fc.property(dungeonArbitrary, (dungeon) => reachesJust(dungeon, { ...rules, wakes: () => false }));

export const awarenessProperty: Property = (rules) =>
  fc.property(dungeonArbitrary, (dungeon) =>
    openCells(dungeon).every((point) => {
      const beside = pointsWhere(dungeon, isMonster).filter((monster) => distance(monster, point) === 1);
      return `${monstersSensing(dungeon, point, rules).map(keyOf)}` === `${beside.map(keyOf)}`;
    }),
  );

export const wakeProperty: Property = (rules) =>
  fc.property(dungeonArbitrary, (dungeon) => {
    const monsters = pointsWhere(dungeon, isMonster);
    return reachesJust(dungeon, rules, (from, to) =>
      monsters.every((monster) => distance(monster, from) > 1 || distance(monster, to) > 1),
    );
  });

/** Each piece within reach adds one to the answer, and a dungeon with none gives 0. */
export const goldProperty: Property = (rules) =>
  fc.property(dungeonArbitrary, (dungeon) => {
    const answer = (map: Grid): string => rules.print(collectableGold(map, rules)).trim();
    const pieces = reachableCells(dungeon).filter((point) => cellAt(dungeon, point) === GOLD);
    const bare = mapCells(dungeon, (cell) => (cell === GOLD ? FLOOR : cell));
    return answer(dungeon) === `${pieces.length}` && answer(bare) === "0";
  });
