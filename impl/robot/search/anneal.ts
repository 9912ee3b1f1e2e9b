import { NODE, STATES } from "../tree/layout.ts";
import { Tree } from "../tree/tree.ts";
import { BOLD, pickMove, tunnelMove } from "./moves.ts";
import type { Tariff } from "./tariff.ts";
import { planTrips } from "./trips.ts";
import type { Move, Workshop } from "./workshop.ts";

const { STATE } = NODE;
const { CHANGED } = STATES;

/** A plan in the making, with the prices that its search has settled on. */
export interface Draft {
  readonly tree: Tree;
  readonly tariff: Tariff;
}

export interface Cooling {
  /** Temperatures, as the loss that is accepted one time in e. */
  readonly from: number;
  readonly to: number;
  /** The tariff's tolerance at the start and at the end, as shares of the shift. */
  readonly tolerances: readonly [number, number];
  /** In ticks. */
  readonly effort: number;
}

const MOVES_PER_REVIEW = 200;
const REVIEWS_PER_REPLAN = 50;
/** Heat alone would fill the tree with idle nodes, so each is charged this many times the temperature. */
const NODE_RENT = 0.6;
/** Tidying stops once the moves left could not close the gap by winning so many seconds each. */
const TIDYING = { moves: 30, secondsEach: 20 } as const;

/** Effort is counted, never timed. These weights make a tick take about a nanosecond in any mine. */
const TICKS = { move: 1300, node: 32, assay: 650, assayedNode: 4, stint: 35 } as const;

/** Simulated annealing of a draft, in place, by the estimates of the assayer and the timetable. */
export function anneal({ tree, tariff }: Draft, cooling: Cooling, workshop: Workshop): void {
  const walk = new Walk(tree, tariff, workshop);
  const [loose, tight] = cooling.tolerances;
  for (let reviews = 1; walk.ticks < cooling.effort; reviews++) {
    const progress = walk.ticks / cooling.effort;
    tariff.tolerance = tariff.budget * loose * (tight / loose) ** progress;
    walk.review(cooling.from * (cooling.to / cooling.from) ** progress);
    if (reviews % REVIEWS_PER_REPLAN === 0) walk.replanTrips();
    for (let move = 0; move < MOVES_PER_REVIEW; move++) walk.step();
  }
  if (walk.current !== tree) tree.copyFrom(walk.current);
  workshop.timetable.run(tree);
}

/** A random walk through trees, and the effort that it has taken. */
class Walk {
  current: Tree;
  ticks = 0;
  #trial = new Tree();
  #spare = new Tree();
  #merit = 0;
  #temperature = 0;
  readonly #changed: number[] = [];
  readonly #tariff: Tariff;
  readonly #workshop: Workshop;

  constructor(tree: Tree, tariff: Tariff, workshop: Workshop) {
    this.current = tree;
    this.#tariff = tariff;
    this.#workshop = workshop;
  }

  review(temperature: number): void {
    this.#temperature = temperature;
    this.#meritOf(this.current);
    this.#tariff.review(this.#workshop.timetable);
    this.#merit = this.#meritOf(this.current);
  }

  replanTrips(): void {
    this.ticks += TICKS.stint * planTrips(this.#trial.copyFrom(this.current), this.#tariff, this.#workshop);
    this.#offer(this.#meritOf(this.#trial), this.#merit);
  }

  step(): void {
    const move = pickMove(this.current, this.#workshop);
    if (!this.#apply(move, this.current, this.#trial)) return;
    const isBold = BOLD.has(move);
    if (isBold) this.#noteChanges();
    const needed = this.#merit + this.#temperature * Math.log(this.#workshop.random.fraction());
    let merit = this.#meritOf(this.#trial);
    if (isBold && merit < needed) merit = this.#tidy(merit, needed);
    this.#offer(merit, needed);
  }

  /** A new tunnel competes with old ones that are polished already, so a near miss gets a few small moves first. */
  #tidy(roughMerit: number, needed: number): number {
    const workshop = this.#workshop;
    let merit = roughMerit;
    for (let left = TIDYING.moves; left > 0 && merit < needed && this.#changed.length > 0; left--) {
      if (
        needed - merit > left * TIDYING.secondsEach * this.#tariff.secondPrice ||
        this.#trial.size === this.#trial.fixed
      )
        break;
      workshop.focus = workshop.random.pick(this.#changed);
      if (!this.#apply(tunnelMove, this.#trial, this.#spare)) continue;
      const tidied = this.#meritOf(this.#spare);
      if (tidied <= merit) continue;
      [this.#trial, this.#spare, merit] = [this.#spare, this.#trial, tidied];
    }
    workshop.focus = undefined;
    return merit;
  }

  #noteChanges(): void {
    this.#changed.length = 0;
    for (let node = this.#trial.fixed; node < this.#trial.size; node++) {
      if (this.#trial.get(node, STATE) === CHANGED) this.#changed.push(node);
    }
  }

  #apply(move: Move, from: Tree, into: Tree): boolean {
    this.ticks += TICKS.move + TICKS.node * from.size;
    return move(into.copyFrom(from), this.#workshop);
  }

  #meritOf(tree: Tree): number {
    const { assayer, timetable } = this.#workshop;
    this.ticks += assayer.refresh(tree) * (TICKS.assay + TICKS.assayedNode * tree.size);
    timetable.run(tree);
    return this.#tariff.merit(timetable) - NODE_RENT * this.#temperature * tree.size;
  }

  #offer(merit: number, needed: number): void {
    if (merit < needed) return;
    const former = this.current;
    this.current = this.#trial;
    this.#trial = former;
    this.#merit = merit;
  }
}
