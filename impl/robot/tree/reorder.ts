import { NOTHING } from "../ground/shop.ts";
import { boundsMeet } from "./bounds.ts";
import { CAPACITY, NODE, STATES } from "./layout.ts";
import { Tree } from "./tree.ts";

const { PARENT, CUTTER, BATTERY, STATE, LOW, HIGH, WORK, FIELDS } = NODE;
const { FRESH, STALE } = STATES;

const before = new Tree();
const places = new Int32Array(CAPACITY);
const workDone = new Float64Array(CAPACITY);

/**
 * Digs the links in another order: `order` lists every node, parents first. Returns the new place of each node,
 * valid until the next call.
 */
export function reorder(tree: Tree, order: Int32Array): Int32Array {
  const { size, fields } = tree;
  before.copyFrom(tree);
  let first = size;
  let last = 0;
  for (let place = 0; place < size; place++) {
    places[order[place] as number] = place;
    if (order[place] === place) continue;
    first = Math.min(first, place);
    last = place;
  }
  for (let place = first; place <= last; place++) {
    const from = (order[place] as number) * FIELDS;
    for (let field = 0; field < FIELDS; field++)
      fields[place * FIELDS + field] = before.fields[from + field] as number;
  }
  for (let place = first; place < size; place++)
    tree.set(place, PARENT, places[tree.get(place, PARENT)] as number);
  disturbOvertaken(tree, order, first, last);
  keepTripsInStep(tree, first, last);
  return places;
}

/** Of two links that meet, the earlier takes the ground they share. Both change if they swap places. */
function disturbOvertaken(tree: Tree, order: Int32Array, first: number, last: number): void {
  let latest = 0;
  for (let place = first; place <= last; place++) {
    const node = order[place] as number;
    latest = Math.max(latest, node);
    if (node === latest) continue;
    const low = tree.get(place, LOW);
    const high = tree.get(place, HIGH);
    for (let earlier = first; earlier < place; earlier++) {
      if ((order[earlier] as number) < node) continue;
      if (!boundsMeet(low, high, tree.get(earlier, LOW), tree.get(earlier, HIGH))) continue;
      if (tree.get(earlier, STATE) === FRESH) tree.set(earlier, STATE, STALE);
      if (tree.get(place, STATE) === FRESH) tree.set(place, STATE, STALE);
    }
  }
}

/** A trip is due when battery and cutter run down, so it stays with the amount of work done, not with its link. */
function keepTripsInStep(tree: Tree, first: number, last: number): void {
  let done = 0;
  for (let place = first; place <= last; place++) {
    workDone[place] = done;
    done += tree.amount(place, WORK);
    tree.set(place, CUTTER, NOTHING);
    tree.set(place, BATTERY, NOTHING);
  }
  let due = 0;
  for (let node = first; node <= last; node++) {
    if (before.hasTrip(node)) {
      let nearest = first;
      for (let place = first + 1; place <= last; place++) {
        if (Math.abs((workDone[place] as number) - due) < Math.abs((workDone[nearest] as number) - due))
          nearest = place;
      }
      tree.set(nearest, CUTTER, before.get(node, CUTTER));
      tree.set(nearest, BATTERY, before.get(node, BATTERY));
    }
    due += before.amount(node, WORK);
  }
}
