import type fc from "fast-check";
import { drawGrid, withCell } from "../grid.ts";
import { type GridConstraints, type GridKind, gridArbitrary } from "../grid-arbitrary.ts";
import { type Size, smallSize } from "../grid-sizes.ts";
import { type Dice, pick } from "../random.ts";
import { type Dungeon, FLOOR, GOLD, hasSafeStart, isMonster, MONSTERS, START, WALL } from "./dungeon.ts";
import { buildDungeon } from "./generate.ts";
import { shrinkDungeon } from "./shrink.ts";

/** Gold everywhere, but for a few walls and monsters. */
function pavedDungeon(dice: Dice, { width, height }: Size): Dungeon {
  const other = pick(dice, MONSTERS);
  const cells = pick(dice, ["$$$g", "$$g", "$$$$g#", "$$g#", "$$#", "$$..g#", `$$$$g${other}`]);
  const start = { x: dice(width), y: dice(height) };
  const terrain = drawGrid(width, height, ({ x, y }) => {
    const [cell, isNear] = [pick(dice, cells), Math.abs(x - start.x) < 2 && Math.abs(y - start.y) < 2];
    return isNear && isMonster(cell) ? GOLD : cell;
  });
  return withCell(terrain, start, START);
}

const CELLS = new Set(FLOOR + START + GOLD + WALL + MONSTERS);

const DUNGEONS: GridKind = {
  build: (dice) => buildDungeon(dice, smallSize(dice)),
  buildSized: buildDungeon,
  buildTelling: pavedDungeon,
  shrink: shrinkDungeon,
  isValid: (grid) => [...grid.join("")].every((cell) => CELLS.has(cell)) && hasSafeStart(grid),
};

/** Valid dungeons within these bounds, with gold laid so that a mistake shows. */
export function dungeons(constraints?: GridConstraints): fc.Arbitrary<Dungeon> {
  return gridArbitrary(DUNGEONS, "dungeons", constraints);
}

/** Valid dungeons of up to 160 cells. */
export const dungeonArbitrary: fc.Arbitrary<Dungeon> = dungeons();
