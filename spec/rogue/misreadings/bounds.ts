import { cellAt, type Grid, type Point, plus, widthOf } from "../../grid.ts";
import { pad } from "../../grid-transforms.ts";
import { crash, type Misreading } from "../../rule.ts";
import { FLOOR, NEIGHBOURS } from "../dungeon.ts";
import { ROGUE_RULEBOOK as RIGHT, type RogueRulebook } from "../rulebook.ts";
import { EDGES, type Entries, forEach, insideWhere, of } from "./entries.ts";

const fromFarSide = (map: Grid, { x, y }: Point): Point => ({
  x: x < 0 ? x + widthOf(map) : x,
  y: y < 0 ? y + map.length : y,
});
const alongFlatArray = (map: Grid, { x, y }: Point): Point => {
  const index = y * widthOf(map) + x;
  return { x: index % widthOf(map), y: Math.floor(index / widthOf(map)) };
};

const aroundEdges = (map: Grid, { x, y }: Point): Point => ({
  x: (x + widthOf(map)) % widthOf(map),
  y: (y + map.length) % map.length,
});

/** Where a point beyond an edge is taken to be. */
const WRAPS: Readonly<Record<string, (map: Grid, point: Point) => Point>> = {
  "every edge": aroundEdges,
  "the left and right edges": (map, point) => ({ x: aroundEdges(map, point).x, y: point.y }),
  "the top and bottom edges": (map, point) => ({ x: point.x, y: aroundEdges(map, point).y }),
  "the top and left edges, by a negative index": fromFarSide,
  "the left edge, by a negative index": (map, point) => ({ x: fromFarSide(map, point).x, y: point.y }),
  "the top edge, by a negative index": (map, point) => ({ x: point.x, y: fromFarSide(map, point).y }),
  "the end of a row, to the next row": alongFlatArray,
};

const sensingThrough = (wrap: (map: Grid, point: Point) => Point): Entries => ({
  sensing: (map, point, monsterAt) =>
    NEIGHBOURS.map((step) => wrap(map, plus(point, step))).filter(monsterAt),
});

const withFloorBeyond = (sides: Parameters<typeof pad>[2]): Entries => ({
  read: (dungeon) => pad(dungeon, FLOOR, sides),
});

export const BOUNDS_MISREADINGS: readonly Misreading<RogueRulebook>[] = of("rogue.bounds", {
  // Edges in the wrong place
  "checks x against the height": insideWhere(({ x }, map) => x < map.length),
  "checks y against the width": insideWhere(({ y }, map) => y < widthOf(map)),
  ...forEach(EDGES, (edge, isOn) => [`never enters ${edge}`, insideWhere((point, map) => !isOn(point, map))]),
  "walks on floor outside the dungeon": withFloorBeyond({ left: 1, top: 1, right: 1, bottom: 1 }),
  "walks on floor beyond the last column": withFloorBeyond({ right: 1 }),
  "walks on floor beyond the last row": withFloorBeyond({ bottom: 1 }),
  "walks on floor beyond the last row and column": withFloorBeyond({ right: 1, bottom: 1 }),
  "walks on floor before the first row and column": withFloorBeyond({ left: 1, top: 1 }),

  // No check at all
  "indexes past the last row": {
    locate: (map, point) => (point.y === map.length ? crash() : RIGHT.locate(map, point)),
  },
  "indexes past the last column": {
    locate: (map, point) => (point.x === widthOf(map) ? crash() : RIGHT.locate(map, point)),
  },
  "indexes before the first row or column": {
    locate: (map, point) => (point.x < 0 || point.y < 0 ? crash() : RIGHT.locate(map, point)),
  },

  // Edges that join
  ...forEach(WRAPS, (edges, wrap) => [
    `steps across ${edges}`,
    { locate: (map, point) => RIGHT.locate(map, wrap(map, point)) },
  ]),
  // A negative index finds the far cell but keeps its own coordinates, so the monster seems to be another one.
  ...forEach(WRAPS, (edges, wrap) => [
    `sees monsters across ${edges}`,
    edges.includes("negative")
      ? { look: (map, point) => cellAt(map, wrap(map, point)) }
      : sensingThrough(wrap),
  ]),
  "lets an area reach across the top and left edges, by a negative index": sensingThrough(
    (map, { x, y }) => ({ x: x % widthOf(map), y: y % map.length }),
  ),
});
