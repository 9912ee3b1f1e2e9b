import type { Point } from "../../../spec/grid.ts";
import { LEFT, UP } from "../ground/physics.ts";
import type { Rig } from "../ground/rig.ts";
import { NODE } from "./layout.ts";
import type { Tree } from "./tree.ts";

const { X, Y, PARENT, BEND, CUTTER, BATTERY } = NODE;

/** Rehearses a tree exactly, on a rig that has just begun. `onLink` is called as each link is finished. */
export function driveTree(rig: Rig, tree: Tree, onLink?: (node: number) => void): void {
  for (let node = tree.fixed; node < tree.size; node++) {
    const parent = tree.get(node, PARENT);
    if (tree.hasTrip(node)) makeTrip(rig, tree, node);
    else if (parent !== node - 1) travel(rig, wayBetween(tree, node - 1, parent, Infinity), false);
    dig(rig, tree, node);
    onLink?.(node);
  }
}

/** Goes from the end of the last link to the start of this one, by way of the surface. */
function makeTrip(rig: Rig, tree: Tree, node: number): void {
  const { shop, surface } = rig.ground;
  const [out, back] = splitAtSurface(wayBetween(tree, node - 1, tree.get(node, PARENT), surface), surface);
  const items = [shop.cutters[tree.get(node, CUTTER)], shop.batteries[tree.get(node, BATTERY)]];
  travel(rig, out, true);
  for (const item of items) if (item) rig.buy(item);
  travel(rig, back, false);
}

/** The corners of the way along the tree, going on past the fork if that is needed to reach row `highest`. */
function wayBetween(tree: Tree, from: number, to: number, highest: number): Point[] {
  const out = [tree.point(from)];
  const back = [tree.point(to)];
  let top = Math.min(tree.get(from, Y), tree.get(to, Y));
  const climb = (node: number, way: Point[]): number => {
    const parent = tree.get(node, PARENT);
    way.push({ x: tree.corner(node, X), y: tree.corner(node, Y) }, tree.point(parent));
    top = Math.min(top, tree.get(parent, Y));
    return parent;
  };
  for (let [one, other] = [from, to]; one !== other || (top > highest && one !== 0); ) {
    if (one > other) one = climb(one, out);
    else other = climb(other, back);
  }
  return out.concat(back.reverse());
}

function splitAtSurface(way: readonly Point[], surface: number): [out: Point[], back: Point[]] {
  const index = way.findIndex(({ y }) => y <= surface);
  const above = way[index];
  if (!above) return [[...way], []];
  const shop = index === 0 ? above : { x: above.x, y: surface };
  return [
    [...way.slice(0, index), shop],
    [shop, ...way.slice(index)],
  ];
}

/** Drives along open tunnels. Consecutive parts of the way along one line are driven as one. */
function travel(rig: Rig, way: readonly Point[], endsAtShop: boolean): void {
  let from = way[0] as Point;
  let to = from;
  for (const next of way) {
    if (next.x !== from.x && next.y !== from.y) {
      approach(rig, from, to);
      from = to;
    }
    to = next;
  }
  if (!endsAtShop) approach(rig, from, to);
  else rig.goToRow(Math.min(rig.y, to.y));
}

/**
 * In `classic`, the last step to a corner on the left or above cuts a line outside the tunnel. A tunnel is one
 * pixel wider than the cut, though, so the robot can stop one short and take the next leg in the other lane.
 */
function approach(rig: Rig, from: Point, to: Point): void {
  if (to.x !== from.x) rig.goToColumn(to.x < rig.x && isWalled(rig, to.x, rig.y, LEFT) ? to.x + 1 : to.x);
  if (to.y !== from.y) rig.goToRow(to.y < rig.y && isWalled(rig, rig.x, to.y, UP) ? to.y + 1 : to.y);
}

function isWalled({ rockface, ground }: Rig, x: number, y: number, heading: number): boolean {
  if (ground.overreach === 0 || !rockface.allows(x, y, heading)) return false;
  rockface.look(x, y, heading, false);
  return rockface.work > 0 || rockface.repaid > 0;
}

function dig(rig: Rig, tree: Tree, node: number): void {
  const { x, y } = tree.point(node);
  const from = tree.point(tree.get(node, PARENT));
  // A robot in the other lane first steps across to cut what the link was assayed for, unless ore would pay twice.
  if (y === from.y || (x !== from.x && tree.get(node, BEND) === X)) {
    if (rig.y !== from.y + 1 || !repays(rig, rig.x, from.y, UP)) rig.goToRow(from.y);
    rig.goToColumn(x);
    if (y !== from.y) rig.goToRow(y);
  } else {
    if (rig.x !== from.x + 1 || !repays(rig, from.x, rig.y, LEFT)) rig.goToColumn(from.x);
    rig.goToRow(y);
    if (x !== from.x) rig.goToColumn(x);
  }
}

function repays(rig: Rig, x: number, y: number, heading: number): boolean {
  return isWalled(rig, x, y, heading) && rig.rockface.repaid > 0;
}
