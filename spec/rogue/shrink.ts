import { areaOf, type Grid } from "../grid.ts";
import { simplerGrids, smallerGrids } from "../grid-shrinking.ts";
import { mapCells } from "../grid-transforms.ts";
import { type Dungeon, FLOOR, GOLD, hasSafeStart, isMonster, START, WALL } from "./dungeon.ts";
import { withEveryStart } from "./generate.ts";
import { paveWithGold } from "./gold.ts";

const PLAIN_MONSTER = "g";

/** Beyond this many cells there are too many places to move the start to. */
const RESTART_AREA = 24;

function restarted(grid: Grid): Grid[] {
  const cleared = mapCells(grid, (cell) => (cell === START || cell === GOLD ? FLOOR : cell));
  return withEveryStart(cleared).map(paveWithGold);
}

function* candidates(dungeon: Dungeon): Generator<Grid> {
  yield* smallerGrids(dungeon);
  // A cut often takes the start or the telling piece of gold with it, so try the cuts again with both laid anew.
  for (const grid of smallerGrids(dungeon)) if (areaOf(grid) <= RESTART_AREA) yield* restarted(grid);
  yield* simplerGrids(dungeon, (cell) => cell !== FLOOR && cell !== START, FLOOR);
  yield* simplerGrids(dungeon, isMonster, WALL);
  yield* simplerGrids(dungeon, (cell) => isMonster(cell) && cell !== PLAIN_MONSTER, PLAIN_MONSTER);
}

/** Valid dungeons that are smaller or plainer than this one, the boldest change first. */
export function* shrinkDungeon(dungeon: Dungeon): Generator<Dungeon> {
  for (const grid of candidates(dungeon)) if (hasSafeStart(grid)) yield grid;
}
