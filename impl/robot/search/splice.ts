import type { Point } from "../../../spec/grid.ts";
import { junctionAt } from "../tree/edits.ts";
import { CAPACITY, NODE } from "../tree/layout.ts";
import type { Tree } from "../tree/tree.ts";
import type { SearchContext } from "./context.ts";

const { X, Y, PARENT, BEND } = NODE;

/** Adds to a tree, after all its own links, the tunnels of another that lead where it has none. */
export function splice(tree: Tree, donor: Tree, context: SearchContext): void {
  const isShared = ({ x, y }: Point): boolean =>
    context.nearestSpot(tree, x, y, 1).distance <= 2 * context.ground.radius;
  const links: { node: number; from: Point }[] = [];
  const isNew = new Uint8Array(donor.size);
  for (let node = donor.fixed; node < donor.size; node++) {
    if (isShared(donor.point(node))) continue;
    isNew[node] = 1;
    const parent = donor.get(node, PARENT);
    const corner = { x: donor.corner(node, X), y: donor.corner(node, Y) };
    links.push({ node, from: isNew[parent] === 0 && isShared(corner) ? corner : donor.point(parent) });
  }
  for (const { node, from } of links) {
    if (tree.size > 0.8 * CAPACITY) return;
    const spot = context.nearestSpot(tree, from.x, from.y, 1);
    const parent = junctionAt(tree, spot.node, spot.x, spot.y);
    tree.insert(tree.size, parent, donor.get(node, X), donor.get(node, Y), donor.get(node, BEND));
  }
}
