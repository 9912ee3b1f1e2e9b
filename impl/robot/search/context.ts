import { Random } from "../../../spec/mining/mines/random.ts";
import { clamp, type Ground } from "../ground/ground.ts";
import { Evaluator } from "../tree/evaluator.ts";
import { CAPACITY, NODE } from "../tree/layout.ts";
import { Sums } from "../tree/sums.ts";
import { Timetable } from "../tree/timetable.ts";
import type { Tree } from "../tree/tree.ts";
import { findSites, type Site } from "./sites.ts";

const { X, Y, PARENT } = NODE;

/** A random change to a tree. False if it found nothing to change, and the tree is then thrown away. */
export type Move = (tree: Tree, context: SearchContext) => boolean;

/** How many times further than the nearest point of the tree a branch may be joined. */
export const SLACK = 2;

/** A point on the link of a node. */
export interface Spot {
  node: number;
  x: number;
  y: number;
  distance: number;
}

/** What every part of the search works with: one mine, one stream of random numbers, and scratch space. */
export class SearchContext {
  readonly ground: Ground;
  readonly sums: Sums;
  readonly evaluator: Evaluator;
  readonly timetable: Timetable;
  readonly sites: readonly Site[];
  readonly random: Random;
  readonly members = new Uint8Array(CAPACITY);
  readonly order = new Int32Array(CAPACITY);
  /** If set, moves pick their node near this one. */
  focus: number | undefined;
  readonly #spot: Spot = { node: 0, x: 0, y: 0, distance: 0 };

  constructor(ground: Ground, seed: number) {
    this.ground = ground;
    this.sums = new Sums(ground);
    this.evaluator = new Evaluator(ground, this.sums);
    this.timetable = new Timetable(ground);
    this.sites = findSites(ground, this.sums);
    this.random = new Random(seed);
  }

  /** A node that may be changed. The tree must have one. */
  pickNode(tree: Tree): number {
    if (this.focus === undefined) return this.random.integer(tree.fixed, tree.size - 1);
    return clamp(this.focus + this.random.integer(-1, 1), tree.fixed, tree.size - 1);
  }

  /** A distance to either side: mostly a pixel or two, sometimes the width of a boulder. */
  pickOffset(): number {
    const draw = this.random.between(-1, 1);
    const square = draw * draw;
    const size = 1 + Math.floor(4 * square + 24 * square * square * square * square);
    return draw < 0 ? -size : size;
  }

  /** The nearest coordinate on axis `X` or `Y` where a node may lie. */
  inside(axis: number, coordinate: number): number {
    const { safe } = this.ground;
    return axis === X ? clamp(coordinate, safe.left, safe.right) : clamp(coordinate, safe.top, safe.bottom);
  }

  /**
   * The point of the tree nearest to (x, y), or by chance one that is up to `slack` times further. It leaves out
   * the links marked in `skipped`. The result is overwritten by the next call.
   */
  nearestSpot(tree: Tree, x: number, y: number, slack: number, skipped?: Uint8Array): Spot {
    const spot = this.#spot;
    let nearest = Infinity;
    for (let node = 0; node < tree.size; node++) {
      if (skipped && skipped[node] === 1) continue;
      // A fixed link cannot be split, so only its end counts.
      const parent = node < tree.fixed ? node : tree.get(node, PARENT);
      const toX = tree.get(node, X);
      const toY = tree.get(node, Y);
      const alongX = between(x, tree.get(parent, X), toX);
      const alongY = between(y, tree.get(parent, Y), toY);
      if (Math.abs(x - alongX) + Math.abs(y - alongY) >= nearest) continue;
      const column = node < tree.fixed ? toX : tree.corner(node, X);
      const row = node < tree.fixed ? toY : tree.corner(node, Y);
      const toUpright = Math.abs(x - column) + Math.abs(y - alongY);
      const toLevel = Math.abs(x - alongX) + Math.abs(y - row);
      const distance = Math.min(toUpright, toLevel);
      const judged = distance * this.random.between(1, slack);
      if (judged >= nearest) continue;
      nearest = judged;
      spot.node = node;
      spot.x = toUpright < toLevel ? column : alongX;
      spot.y = toUpright < toLevel ? alongY : row;
      spot.distance = distance;
    }
    return spot;
  }
}

function between(value: number, a: number, b: number): number {
  return a < b ? clamp(value, a, b) : clamp(value, b, a);
}
