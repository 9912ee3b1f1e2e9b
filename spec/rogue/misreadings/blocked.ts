import { cellAt, type Grid, type Point } from "../../grid.ts";
import type { Misreading } from "../../rule.ts";
import { FLOOR, GOLD, isMonster, START, WALL } from "../dungeon.ts";
import { ROGUE_RULEBOOK as RIGHT, type RogueRulebook } from "../rulebook.ts";
import { type Entries, isDiagonal, of } from "./entries.ts";

const enteringAlso = (test: (map: Grid, from: Point, to: Point) => boolean): Entries => ({
  canEnter: () => true,
  canPass: (map, from, to) => RIGHT.canEnter(cellAt(map, to)) || test(map, from, to),
});

export const BLOCKED_MISREADINGS: readonly Misreading<RogueRulebook>[] = of("rogue.blocked", {
  // The wrong kinds of cell
  "walks through monsters": { canEnter: (cell) => cell !== WALL },
  "walks through walls": { canEnter: (cell) => !isMonster(cell) },
  "walks through * and &": { canEnter: (cell) => !/[a-z#]/i.test(cell ?? WALL) },
  "walks through capital letters": { canEnter: (cell) => !/[a-z*&#]/.test(cell ?? WALL) },
  "walks through small letters": { canEnter: (cell) => !/[A-Z*&#]/.test(cell ?? WALL) },
  "walks through walls and monsters": { canEnter: () => true },
  "never enters gold": { canEnter: (cell) => cell !== GOLD && RIGHT.canEnter(cell) },
  "never walks on plain floor": { canEnter: (cell) => cell !== FLOOR && RIGHT.canEnter(cell) },

  // Walls that are checked only at times
  "lets a diagonal step enter a wall": enteringAlso(
    (map, from, to) => cellAt(map, to) === WALL && isDiagonal(from, to),
  ),
  "lets a straight step enter a wall": enteringAlso(
    (map, from, to) => cellAt(map, to) === WALL && !isDiagonal(from, to),
  ),
  "walks through a wall that is one cell thick": enteringAlso(
    (map, from, to) => cellAt(map, to) === WALL && cellAt(map, from) !== WALL,
  ),
  "lets its first step enter a wall": enteringAlso((map, from) => cellAt(map, from) === START),
  "looks for a wall with the row and the column swapped": {
    canEnter: (cell) => !isMonster(cell),
    canPass: (map, _from, { x, y }) => cellAt(map, { x: y, y: x }) !== WALL,
  },
});
