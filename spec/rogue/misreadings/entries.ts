import { cellAt, type Grid, keyOf, type Point, pointsWhere, widthOf } from "../../grid.ts";
import { misreadingsOf, sizeLimitsOf } from "../../rule.ts";
import { isMonster, WALL } from "../dungeon.ts";
import { ROGUE_RULEBOOK as RIGHT, type RogueRulebook } from "../rulebook.ts";

export type Entries = Partial<RogueRulebook>;
export const of = misreadingsOf<RogueRulebook>;
export const sizeLimits = sizeLimitsOf<RogueRulebook>;

export type PointTest = (point: Point, map: Grid) => boolean;

/** The lines that a loop or a comparison loses when it is off by one. */
export const EDGES: Readonly<Record<string, PointTest>> = {
  "the first row": ({ y }) => y === 0,
  "the first column": ({ x }) => x === 0,
  "the last row": ({ y }, map) => y === map.length - 1,
  "the last column": ({ x }, map) => x === widthOf(map) - 1,
  "the first row or column": ({ x, y }) => x === 0 || y === 0,
  "the last row or column": ({ x, y }, map) => x === widthOf(map) - 1 || y === map.length - 1,
  "the border": ({ x, y }, map) => x === 0 || y === 0 || x === widthOf(map) - 1 || y === map.length - 1,
};

/** The parts of the eight neighbours that a loop over offsets can lose. */
export const SIDES: Readonly<Record<string, (offset: Point) => boolean>> = {
  up: ({ y }) => y < 0,
  down: ({ y }) => y > 0,
  left: ({ x }) => x < 0,
  right: ({ x }) => x > 0,
  "up or left": ({ x, y }) => x < 0 || y < 0,
  "down or right": ({ x, y }) => x > 0 || y > 0,
  diagonally: ({ x, y }) => x !== 0 && y !== 0,
  "along a row or a column": ({ x, y }) => x === 0 || y === 0,
  "along the rising diagonal": ({ x, y }) => x * y < 0,
  "along the falling diagonal": ({ x, y }) => x * y > 0,
};

/** One misreading for each named variant of a mistake. */
export function forEach<Variant>(
  variants: Readonly<Record<string, Variant>>,
  misread: (name: string, variant: Variant) => [summary: string, entries: Entries],
): Record<string, Entries> {
  return Object.fromEntries(Object.entries(variants).map(([name, variant]) => misread(name, variant)));
}

export const offset = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });

export const isDiagonal = (from: Point, to: Point): boolean => from.x !== to.x && from.y !== to.y;

export const distinct = (points: readonly Point[]): Point[] => [
  ...new Map(points.map((point) => [keyOf(point), point])).values(),
];

export const insideWhere = (test: PointTest): Entries => ({
  locate: (map, point) => (test(point, map) ? RIGHT.locate(map, point) : undefined),
});

/** The two cells that a diagonal step passes between. For a straight step, its own ends. */
export const cellsBeside = (map: Grid, from: Point, to: Point): (string | undefined)[] => [
  cellAt(map, { x: from.x, y: to.y }),
  cellAt(map, { x: to.x, y: from.y }),
];

export const wallsBeside = (map: Grid, from: Point, to: Point): number =>
  cellsBeside(map, from, to).filter((cell) => cell === WALL).length;

const serialNumbers = new WeakMap<Grid, Map<number, number>>();

/** A monster's place in reading order. */
export function serialNumber(monster: Point, map: Grid): number {
  const numbers =
    serialNumbers.get(map) ?? new Map(pointsWhere(map, isMonster).map((at, n) => [keyOf(at), n]));
  serialNumbers.set(map, numbers);
  return numbers.get(keyOf(monster)) ?? 0;
}
