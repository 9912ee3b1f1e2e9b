// Moves that change when the robot goes to the surface, and what it buys there.
import { NOTHING } from "../ground/shop.ts";
import { passTrip } from "../tree/edits.ts";
import { NODE } from "../tree/layout.ts";
import type { Tree } from "../tree/tree.ts";
import { splitAnywhere } from "./tunnel-moves.ts";
import type { Move, Workshop } from "./workshop.ts";

const { CUTTER, BATTERY } = NODE;

const NO_TRIP = -1;

export const shiftTrip: Move = (tree, workshop) => {
  const node = pickTrip(tree, workshop);
  if (node === NO_TRIP) return false;
  const target = node + workshop.pickOffset();
  if (target < tree.fixed || target >= tree.size) return false;
  passTrip(tree, node, target);
  // Turning back in the middle of a link uses the battery to the last.
  if (workshop.random.chance(0.3)) passTrip(tree, splitAnywhere(tree, target, workshop), target + 1);
  return true;
};

/** Buys other things on a trip, and sometimes on a second, since one battery's size decides the next one's. */
export const changePurchase: Move = (tree, workshop) => {
  do {
    const node = pickTrip(tree, workshop);
    if (node === NO_TRIP) return false;
    pickItem(tree, node, workshop.random.chance(0.35) ? CUTTER : BATTERY, workshop);
  } while (workshop.random.chance(0.5));
  return true;
};

/** Adds a trip or drops one. */
export const recountTrips: Move = (tree, workshop) => {
  const { random } = workshop;
  const trips: number[] = [];
  for (let node = tree.fixed; node < tree.size; node++) if (tree.hasTrip(node)) trips.push(node);
  if (trips.length > 0 && random.chance(0.4)) {
    passTrip(tree, random.pick(trips), tree.size);
    return true;
  }
  const node = workshop.pickNode(tree);
  pickItem(tree, node, CUTTER, workshop);
  pickItem(tree, node, BATTERY, workshop);
  return true;
};

function pickTrip(tree: Tree, { random }: Workshop): number {
  let picked = NO_TRIP;
  let seen = 0;
  for (let node = tree.fixed; node < tree.size; node++) {
    if (tree.hasTrip(node) && random.integer(0, seen++) === 0) picked = node;
  }
  return picked;
}

function pickItem(tree: Tree, node: number, kind: number, { random, ground }: Workshop): void {
  const items = kind === CUTTER ? ground.shop.cutters : ground.shop.batteries;
  tree.set(node, kind, random.integer(NOTHING, items.length - 1));
}
