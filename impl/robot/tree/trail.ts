import type { Point } from "../../../spec/grid.ts";
import type { History } from "../briefing.ts";
import { type Ground, nearestSafe } from "../ground/ground.ts";
import { CAPACITY, NODE } from "./layout.ts";
import { Tree } from "./tree.ts";

const { X, Y } = NODE;

/** The tree that every plan grows from: the robot's way here from the surface, without its detours. */
export function trailOf(ground: Ground, history: History): Tree {
  const trail: Point[] = [];
  for (const { x, y } of history) {
    const point = nearestSafe(ground, { x: x - ground.corner.x, y: y - ground.corner.y });
    const rejoined = trail.findIndex((from, index) => isBeside(point, from, trail[index + 1] ?? from));
    if (point.y <= ground.surface) trail.length = 0;
    else if (rejoined >= 0) trail.length = rejoined + 1;
    if (point.x !== trail.at(-1)?.x || point.y !== trail.at(-1)?.y) trail.push(point);
  }
  const tree = new Tree();
  for (const [node, point] of trail.slice(-CAPACITY / 2).entries()) {
    const parent = Math.max(0, node - 1);
    const isAcross = Math.abs(point.x - tree.get(parent, X)) > Math.abs(point.y - tree.get(parent, Y));
    tree.insert(node, parent, point.x, point.y, isAcross ? X : Y);
  }
  tree.fixed = tree.size;
  return tree;
}

/** Whether a point is on a leg, in either of its lanes. */
function isBeside(point: Point, from: Point, to: Point): boolean {
  const isNear = (at: number, a: number, b: number): boolean =>
    at >= Math.min(a, b) - 1 && at <= Math.max(a, b) + 1;
  return isNear(point.x, from.x, to.x) && isNear(point.y, from.y, to.y);
}
