import { type Grid, plus, pointsWhere, withCell } from "../../grid.ts";
import { drawRoute, ROUTES } from "../../grid-routes.ts";
import { combinations, type Recipe } from "../../grid-sweep.ts";
import { magnify, mapCells, repeated, SYMMETRIES } from "../../grid-transforms.ts";
import type { Dice } from "../../random.ts";
import { COMPASS, type Dungeon, FLOOR, GOLD, START, WALL } from "../dungeon.ts";
import { goldAtFarEnd, paveWithGold } from "../gold.ts";
import { growMaze, UNDECIDED } from "../maze.ts";

const TURNS = Object.entries(SYMMETRIES);

const fromCorner = (route: Grid, inset = 0): Dungeon => withCell(route, { x: inset, y: inset }, START);

function fromFarEnd(route: Grid): Dungeon {
  const [end = { x: 0, y: 0 }] = pointsWhere(goldAtFarEnd(fromCorner(route)), (cell) => cell === GOLD);
  return withCell(route, end, START);
}

interface Style {
  readonly width: number;
  readonly height: number;
  readonly scale?: number;
  /** In how many of the eight symmetries the plain list has it. */
  readonly plainTurns: number;
  furnish(route: Grid, dice: Dice): Dungeon;
}

const STYLES: Readonly<Record<string, Style>> = {
  "one-piece": { width: 13, height: 11, plainTurns: 3, furnish: (route) => goldAtFarEnd(fromCorner(route)) },
  "from-the-far-end": {
    width: 11,
    height: 13,
    plainTurns: 3,
    furnish: (route) => paveWithGold(fromFarEnd(route)),
  },
  long: { width: 71, height: 37, plainTurns: 1, furnish: (route) => paveWithGold(fromFarEnd(route)) },
  "with-monsters": {
    width: 35,
    height: 33,
    plainTurns: 1,
    furnish: (route, dice) =>
      growMaze(
        dice,
        mapCells(goldAtFarEnd(fromCorner(route)), (cell) => (cell === WALL ? UNDECIDED : cell)),
      ),
  },
  wide: { width: 9, height: 9, scale: 5, plainTurns: 1, furnish: (route) => goldAtFarEnd(fromCorner(route)) },
  "between-monsters": {
    width: 11,
    height: 9,
    scale: 3,
    plainTurns: 1,
    furnish: (route) => paveWithGold(mapCells(fromCorner(route, 1), (cell) => (cell === WALL ? "g" : cell))),
  },
};

export function routeRecipes(): Recipe[] {
  return Object.entries(ROUTES).flatMap(([form, route], formIndex) => {
    // Each style takes the next few symmetries, so that every form is walked against every order of scanning.
    let turnsTaken = formIndex;
    return Object.entries(STYLES).flatMap(([name, style]) => {
      const { width, height, scale = 1, plainTurns, furnish } = style;
      const first = turnsTaken;
      turnsTaken += plainTurns;
      return TURNS.map(([suffix, turn], index) => ({
        name: `${form}-${name}${suffix}`,
        rules: ["rogue.move"] as const,
        cells: width * height * scale ** 2,
        plain: ((index - first) & 7) < plainTurns,
        build: (dice: Dice) =>
          turn(furnish(magnify(drawRoute(dice, route, style, FLOOR, WALL), scale), dice)),
      }));
    });
  });
}

/** A fence down from the top edge parts the start from one piece. Below it is a gap, and then the edge or more fence. */
function fences(): Recipe[] {
  const materials = [
    ["walls", WALL],
    ["monsters", "g"],
  ] as const;
  return combinations(materials, [1, 2, 9], [0, 1, 2, 3, 4, 12], [0, 3], TURNS).map(
    ([[material, post], length, gap, beyond, [suffix, turn]]) => {
      const column = [...post.repeat(length), ...FLOOR.repeat(gap), ...post.repeat(beyond)];
      const rows = column.map((cell, y) => (y === 0 ? `@.${cell}.$` : `..${cell}..`));
      const narrowest = post === WALL ? 1 : 2;
      const isRotation = suffix === "" || suffix.endsWith("turn");
      return {
        name: `${length}-${material}-gap-${gap}-to-${beyond > 0 ? "more" : "the-edge"}${suffix}`,
        rules: [post === WALL ? "rogue.blocked" : "rogue.wake", "rogue.bounds"],
        cells: 5 * column.length,
        plain:
          isRotation &&
          (beyond > 0
            ? length === 2 && post !== WALL && (gap === narrowest || gap === narrowest - 1)
            : (length === 9 && gap === narrowest) || (length === 1 && gap === 12)),
        build: () => turn(rows),
      };
    },
  );
}

/** One monster in an empty field, with one piece on one side of it and the start well off to another. */
function loneGuards(): Recipe[] {
  const [sides, middle] = [Object.entries(COMPASS), { x: 5, y: 5 }];
  const field = withCell(repeated([FLOOR], 11, 11), middle, "g");
  return combinations(sides, sides).map(([[goldSide, toGold], [startSide, toStart]]) => ({
    name: `gold-${goldSide}-of-a-monster-start-${startSide}`.toLowerCase(),
    rules: ["rogue.wake"],
    cells: 121,
    plain: toGold.x === -toStart.x && toGold.y === -toStart.y,
    build: () => withCell(withCell(field, plus(middle, toGold), GOLD), plus(middle, toStart, 3), START),
  }));
}

/** Nearly empty dungeons, where the only way leads far from the start, the gold and all else. */
export function detourRecipes(): Recipe[] {
  return [...fences(), ...loneGuards()];
}
