// Moves that add, drop, rejoin and reorder whole branches.
import {
  junctionAt,
  markBranch,
  NO_CHILD,
  onlyChild,
  removeNode,
  reshape,
  splitLink,
} from "../tree/edits.ts";
import { NODE } from "../tree/layout.ts";
import { reorder } from "../tree/reorder.ts";
import type { Tree } from "../tree/tree.ts";
import { splitAnywhere } from "./tunnel-moves.ts";
import type { Move, Workshop } from "./workshop.ts";

const { X, Y, PARENT, BEND, VALUE } = NODE;

/** How much further than the nearest point of the tree a branch may be joined. */
const SLACK = 2;

/** Digs to a site: by a spur from a tunnel nearby, or by leading that tunnel through it. */
export const reachSite: Move = (tree, workshop) => {
  const { random, sites, ground } = workshop;
  const site = sites[Math.floor(random.fraction() * random.fraction() * sites.length)];
  if (!site) return false;
  const x = workshop.inside(X, site.x + random.integer(-2, 2));
  const y = workshop.inside(Y, site.y + random.integer(-2, 2));
  const spot = workshop.nearestSpot(tree, x, y, SLACK);
  if (spot.distance <= ground.radius / 2) return false;
  if (spot.node >= tree.fixed && random.chance(0.3)) {
    const middle = splitLink(tree, spot.node, x, y);
    reshape(tree, middle, BEND, random.integer(X, Y));
    reshape(tree, middle + 1, BEND, random.integer(X, Y));
  } else {
    addLeaf(tree, junctionAt(tree, spot.node, spot.x, spot.y), x, y, workshop);
  }
  return true;
};

/** A short poke from a node or a link, for the ore at the rim of a pocket. */
export const addStub: Move = (tree, workshop) => {
  const { random, sums, ground } = workshop;
  const node = workshop.pickNode(tree);
  const from = random.chance(0.5) ? node : splitAnywhere(tree, node, workshop);
  const draw = random.fraction();
  const x = workshop.inside(X, tree.get(from, X) + (draw < 0.6 ? random.integer(-9, 9) : 0));
  const y = workshop.inside(Y, tree.get(from, Y) + (draw > 0.4 ? random.integer(-9, 9) : 0));
  addLeaf(tree, from, x, y, workshop);
  const { radius } = ground;
  return sums.value(x - radius, y - radius, x + radius + 1, y + radius + 1) > 0;
};

export const dropBranch: Move = (tree, workshop) => {
  const { members } = workshop;
  const node = workshop.pickNode(tree);
  const parent = tree.get(node, PARENT);
  const last = markBranch(tree, node, members);
  if (last - node > 8 && workshop.random.chance(0.9)) return false;
  for (let member = last; member >= node; member--) if (members[member] === 1) removeNode(tree, member);
  trimDeadEnd(tree, parent);
  return true;
};

/** Digs a branch at another time. */
export const rescheduleBranch: Move = (tree, workshop) => {
  const { members, order } = workshop;
  const node = workshop.pickNode(tree);
  const parent = tree.get(node, PARENT);
  const last = markBranch(tree, node, members);
  // The slots worth trying are those where the robot has to travel anyway.
  let slot = workshop.random.chance(0.3) ? parent + 1 : node + 3 * workshop.pickOffset();
  if (slot > node) slot += last - node;
  slot = Math.min(tree.size, Math.max(slot, parent + 1, tree.fixed));
  while (slot > parent + 1 && slot < tree.size && tree.get(slot, PARENT) === slot - 1 && !tree.hasTrip(slot))
    slot++;
  if (slot >= node && slot <= last + 1) return false;
  let count = 0;
  for (let other = 0; other < slot; other++) if (members[other] === 0) order[count++] = other;
  for (let other = node; other <= last; other++) if (members[other] === 1) order[count++] = other;
  for (let other = slot; other < tree.size; other++) if (members[other] === 0) order[count++] = other;
  reorder(tree, order);
  return true;
};

/** Cuts a branch off and joins it to another tunnel, by its first node or by one further along. */
export const regraftBranch: Move = (tree, workshop) => {
  const { members, order, random } = workshop;
  let joint = workshop.pickNode(tree);
  let cut = joint;
  for (let climbs = random.chance(0.4) ? 0 : Math.abs(workshop.pickOffset()); climbs > 0; climbs--) {
    if (tree.get(cut, PARENT) >= tree.fixed) cut = tree.get(cut, PARENT);
  }
  markBranch(tree, cut, members);
  const spot = workshop.nearestSpot(tree, tree.get(joint, X), tree.get(joint, Y), SLACK, members);
  const sizeBefore = tree.size;
  const stock = junctionAt(tree, spot.node, spot.x, spot.y);
  if (tree.size > sizeBefore) {
    if (joint >= stock) joint++;
    if (cut >= stock) cut++;
  }
  const stump = tree.get(cut, PARENT);
  if (stock === stump && joint === cut) return false;

  // Dug on the way in if it was early in the order, and on the way out if it was late.
  const slot = Math.max(
    tree.fixed,
    1 + (random.chance(cut > stock ? 0.3 : 0.7) ? stock : lastOfBranch(tree, stock, workshop)),
  );
  const last = markBranch(tree, cut, members);
  let count = 0;
  for (let other = 0; other < slot; other++) if (members[other] === 0) order[count++] = other;
  count = hangFrom(tree, stock, joint, cut, last, count, workshop);
  for (let other = slot; other < tree.size; other++) if (members[other] === 0) order[count++] = other;
  const places = reorder(tree, order);
  const [oldStump, oldCut] = [places[stump] as number, places[cut] as number];
  // Removing a node renumbers those after it, so the later end goes first, and no further than the earlier.
  if (joint !== cut && oldCut > oldStump) trimDeadEnd(tree, oldCut, oldStump);
  trimDeadEnd(tree, oldStump);
  return true;
};

/**
 * Reverses the links from `cut` down to `joint`, and hangs `joint` from `stock`. Appends the branch to the order
 * being built, each reversed node followed by its side branches, and returns the order's new length.
 */
function hangFrom(
  tree: Tree,
  stock: number,
  joint: number,
  cut: number,
  last: number,
  length: number,
  workshop: Workshop,
): number {
  const { members, order } = workshop;
  let count = length;
  let parent = stock;
  let bend = workshop.random.integer(X, Y);
  for (let node = joint, listed = 2; ; listed++) {
    const next = tree.get(node, PARENT);
    const nextBend = 1 - tree.get(node, BEND);
    order[count++] = node;
    members[node] = listed;
    for (let other = node + 1; other <= last; other++) {
      if (members[other] !== 1 || members[tree.get(other, PARENT)] !== listed) continue;
      order[count++] = other;
      members[other] = listed;
    }
    reshape(tree, node, PARENT, parent);
    reshape(tree, node, BEND, bend);
    if (node === cut) return count;
    [parent, node, bend] = [node, next, nextBend];
  }
}

function lastOfBranch(tree: Tree, node: number, { members }: Workshop): number {
  return markBranch(tree, node, members);
}

function addLeaf(tree: Tree, parent: number, x: number, y: number, workshop: Workshop): void {
  const after = workshop.random.chance(0.75) ? parent : lastOfBranch(tree, parent, workshop);
  tree.insert(Math.max(tree.fixed, after + 1), parent, x, y, workshop.random.integer(X, Y));
}

/** Removes the links that led only to a branch that has gone, back to the last with ore, or to node `spared`. */
function trimDeadEnd(tree: Tree, end: number, spared = 0): void {
  let node = end;
  while (
    node >= tree.fixed &&
    node > spared &&
    tree.amount(node, VALUE) <= 0 &&
    onlyChild(tree, node) === NO_CHILD
  ) {
    const parent = tree.get(node, PARENT);
    removeNode(tree, node);
    node = parent;
  }
}
