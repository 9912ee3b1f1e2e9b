import fc from "fast-check";
import { distance, drawGrid, type Grid, keyOf, type Point, pointsWhere, withCell } from "../grid.ts";
import { everyGrid, sizesUpTo } from "../grid-enumeration.ts";
import { mapCells } from "../grid-transforms.ts";
import { type Dice, fixedDice, pick } from "../random.ts";
import { ImitatedCrash } from "../rule.ts";
import { type Dungeon, FLOOR, GOLD, hasSafeStart, MONSTERS, START, WALL } from "./dungeon.ts";
import { ROGUE_MISREADINGS } from "./misreadings/index.ts";
import { reachableCells } from "./model.ts";
import { ROGUE_RULEBOOK, type RogueRulebook } from "./rulebook.ts";

/** Walls, monsters and a safe start, with no gold yet. */
export function buildTerrain(dice: Dice, width: number, height: number): Dungeon {
  const start = { x: dice(width), y: dice(height) };
  const walls = pick(dice, [0, 10, 25, 40]);
  const monsters = pick(dice, [8, 15, 25]);
  const kinds = pick(dice, ["g", "gG", "a*&Z", MONSTERS]);
  return drawGrid(width, height, (point) => {
    if (distance(point, start) === 0) return START;
    if (distance(point, start) > 1 && dice(100) < monsters) return pick(dice, kinds);
    return dice(100) < walls ? WALL : FLOOR;
  });
}

/** With gold on every floor cell, one cell too many or too few changes the answer. */
export function paveWithGold(dungeon: Dungeon): Dungeon {
  return mapCells(dungeon, (cell) => (cell === FLOOR ? GOLD : cell));
}

/** The floor that only one of the right rules and `misread` can reach. */
function disputedFloor(terrain: Dungeon, misread: RogueRulebook): Point[] {
  try {
    const right = new Set(reachableCells(terrain).map(keyOf));
    const wrong = new Set(reachableCells(misread.read(terrain), misread).map(keyOf));
    const floor = pointsWhere(terrain, (cell) => cell === FLOOR);
    return floor.filter((point) => right.has(keyOf(point)) !== wrong.has(keyOf(point)));
  } catch (error) {
    if (error instanceof ImitatedCrash) return [];
    throw error;
  }
}

const MISREAD_RULEBOOKS = ROGUE_MISREADINGS.map(({ entries }) => ({ ...ROGUE_RULEBOOK, ...entries }));

/** Lays one piece where it hangs on one rule: a misreading of that rule gets the answer wrong. */
function layHangingGold(dice: Dice, terrain: Dungeon): Dungeon {
  const disputed = disputedFloor(terrain, pick(dice, MISREAD_RULEBOOKS));
  return disputed.length > 0 ? withCell(terrain, pick(dice, disputed), GOLD) : paveWithGold(terrain);
}

function scatterGold(dice: Dice, terrain: Dungeon): Dungeon {
  return mapCells(terrain, (cell) => (cell === FLOOR && dice(3) === 0 ? GOLD : cell));
}

const side = fc.oneof(
  { weight: 1, arbitrary: fc.integer({ min: 1, max: 2 }) },
  { weight: 6, arbitrary: fc.integer({ min: 2, max: 6 }) },
  { weight: 1, arbitrary: fc.integer({ min: 6, max: 9 }) },
);

/** Valid dungeons up to 9 x 9, with gold laid so that a mistake shows. */
export const dungeonArbitrary: fc.Arbitrary<Dungeon> = fc
  .tuple(side, side, fc.integer(), fc.constantFrom(layHangingGold, scatterGold, undefined))
  .map(([width, height, seed, layGold]) => {
    const dice = fixedDice(seed);
    const terrain = buildTerrain(dice, width, height);
    return layGold ? layGold(dice, terrain) : paveWithGold(terrain);
  });

/** Every valid dungeon of one size with one kind of monster. */
export function* everyDungeon(width: number, height: number): Generator<Dungeon> {
  for (const grid of everyGrid(width, height, ".$#g")) yield* withEveryStart(grid).filter(hasSafeStart);
}

/** The grid with a start on each of its floor cells in turn. */
export function withEveryStart(grid: Grid): Grid[] {
  return pointsWhere(grid, (cell) => cell === FLOOR).map((point) => withCell(grid, point, START));
}

/** Every valid dungeon up to 3 x 3 with one kind of monster, the smallest first. */
export function* smallDungeons(): Generator<Dungeon> {
  for (const [width, height] of sizesUpTo(3)) yield* everyDungeon(width, height);
}
