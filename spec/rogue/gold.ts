import { cellAt, distance, keyOf, type Point, plus, pointsWhere, withCell } from "../grid.ts";
import { mapCells } from "../grid-transforms.ts";
import { type Dice, pick } from "../random.ts";
import { type Dungeon, FLOOR, GOLD, NEIGHBOURS } from "./dungeon.ts";
import { monstersSensing, reachableCells } from "./model.ts";

/** With gold on every floor cell, one cell too many or too few changes the answer. */
export function paveWithGold(dungeon: Dungeon): Dungeon {
  return mapCells(dungeon, (cell) => (cell === FLOOR ? GOLD : cell));
}

function withPieces(terrain: Dungeon, places: readonly (Point | undefined)[]): Dungeon {
  const floor = places.filter((place): place is Point => !!place && cellAt(terrain, place) === FLOOR);
  return floor.reduce((dungeon, place) => withCell(dungeon, place, GOLD), terrain);
}

/** One piece, on the cell that takes the most steps to reach. */
export function goldAtFarEnd(terrain: Dungeon): Dungeon {
  return withPieces(terrain, [reachableCells(terrain).at(-1)]);
}

/** One piece, on a cell that is reached much later than others as far from the start. */
function goldAfterDetour(dice: Dice, terrain: Dungeon): Dungeon {
  const reached = reachableCells(terrain);
  let horizon = 0;
  const detours = reached.map((point) => {
    const direct = distance(point, reached[0] ?? point);
    horizon = Math.max(horizon, direct);
    return { point, cost: 2 * (horizon - direct) + monstersSensing(terrain, point).length + dice(2) };
  });
  return withPieces(terrain, [detours.reduce((a, b) => (b.cost >= a.cost ? b : a)).point]);
}

/** Gold on the floor that is just out of reach, and on one cell within it. */
function goldOutOfReach(dice: Dice, terrain: Dungeon): Dungeon {
  const reached = reachableCells(terrain);
  const keys = new Set(reached.map(keyOf));
  const beyond = pointsWhere(terrain, (cell) => cell === FLOOR).filter((point) => !keys.has(keyOf(point)));
  const beside = beyond.filter((point) => NEIGHBOURS.some((step) => keys.has(keyOf(plus(point, step)))));
  const chosen = beside.length > 0 ? beside : beyond;
  return withPieces(terrain, [...chosen.slice(dice(chosen.length || 1)), pick(dice, reached)]);
}

function scatterGold(dice: Dice, terrain: Dungeon): Dungeon {
  const odds = pick(dice, [2, 4, 12]);
  return mapCells(terrain, (cell) => (cell === FLOOR && dice(odds) === 0 ? GOLD : cell));
}

/** Paving shows the most, but a solver may take short cuts where gold is scarce. */
export function layGold(dice: Dice, terrain: Dungeon): Dungeon {
  if (dice(3) === 0) return paveWithGold(terrain);
  if (dice(8) === 0) return goldAtFarEnd(terrain);
  return pick(dice, [scatterGold, goldAfterDetour, goldOutOfReach])(dice, terrain);
}
