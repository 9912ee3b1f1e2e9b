import { NODE, STATES } from "./layout.ts";
import type { Tree } from "./tree.ts";

const { STATE, LOW, HIGH, FIELDS } = NODE;
const { FRESH, STALE } = STATES;

// A corner is packed into one integer, with a guard bit above each coordinate of a high corner. A subtraction
// then compares both coordinates at once: a guard survives if its coordinate was not the smaller.
const Y_SHIFT = 15;
const GUARDS = (1 << 14) | (1 << 29);

export function lowCorner(x: number, y: number): number {
  return Math.max(0, x) | (Math.max(0, y) << Y_SHIFT);
}

export function highCorner(x: number, y: number): number {
  return x | (y << Y_SHIFT) | GUARDS;
}

export function boundsMeet(low: number, high: number, otherLow: number, otherHigh: number): boolean {
  return ((high - otherLow) & (otherHigh - low) & GUARDS) === GUARDS;
}

/** Marks as stale each later link that lies near a node's link, by that link's last known bounds. */
export function disturbLater(tree: Tree, node: number): void {
  const { fields } = tree;
  const low = tree.get(node, LOW);
  const high = tree.get(node, HIGH);
  if (high === 0) return;
  const end = tree.size * FIELDS;
  for (let at = (node + 1) * FIELDS; at < end; at += FIELDS) {
    if (!boundsMeet(low, high, fields[at + LOW] as number, fields[at + HIGH] as number)) continue;
    if (fields[at + STATE] === FRESH) fields[at + STATE] = STALE;
  }
}
