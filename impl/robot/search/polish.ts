import type { Plan } from "../briefing.ts";
import type { Rig } from "../ground/rig.ts";
import { driveTree } from "../tree/drive.ts";
import type { Outcome } from "../tree/timetable.ts";
import { Tree } from "../tree/tree.ts";
import type { Draft } from "./anneal.ts";
import { pickMove } from "./moves.ts";
import type { Tariff } from "./tariff.ts";
import type { Workshop } from "./workshop.ts";

/**
 * A rehearsal costs as much as fifty estimates, so a move gets one only if it seems to lose little: about this
 * many seconds of earnings, or the larger figure if it lies near a fault and may mend it.
 */
const DOUBT_SECONDS = { usual: 20, nearFault: 600 } as const;
/** A fault cuts a plan short, however small it is. This is its fine in seconds, besides the fine for its size. */
const FAULT_SECONDS = 2000;
const FINES = { debt: 100, flat: 50, repaid: 10 } as const;
/** The tariff's tolerance as a share of the shift, tightened in stages until the plan ends on the bell. */
const TOLERANCES = [0.02, 0.01, 0.005, 0.002, 0.001, 0.0005];
/** Timetables overcharge the battery for turns, so a stint that they find this short may still be sound. */
const BATTERY_DOUBT_SECONDS = 100;
/** A node that changes nothing is dropped. */
const NODE_RENT = 0.01;
const TICKS = { estimate: 5000, secondOfShift: 3 } as const;

interface Rehearsal extends Outcome {
  readonly fine: number;
  /** The link during which the first fault came, if it came before the end of the shift. */
  readonly fault: number | undefined;
}

/**
 * Improves a draft by its exact outcome, which also knows what the estimates leave out: the rounding of each
 * step, and what the robot cuts and paints while it travels. Returns the best plan met on the way.
 */
export function polish({ tree, tariff }: Draft, effort: number, rig: Rig, workshop: Workshop): Plan {
  tariff.debtFine = FINES.debt;
  tariff.flatFine = FINES.flat;
  const polisher = new Polisher(tree, tariff, rig, workshop);
  for (const [stage, tolerance] of TOLERANCES.entries()) {
    tariff.tolerance = tolerance * tariff.budget;
    while (polisher.ticks < (effort * (stage + 1)) / TOLERANCES.length) polisher.step();
  }
  workshop.focus = undefined;
  rig.begin(true);
  driveTree(rig, polisher.best);
  return rig.plan();
}

class Polisher {
  ticks = 0;
  readonly best = new Tree();
  #bestScore = -Infinity;
  readonly #tree: Tree;
  readonly #trial = new Tree();
  readonly #tariff: Tariff;
  readonly #rig: Rig;
  readonly #workshop: Workshop;
  #exact: Rehearsal;
  #estimate: Outcome;

  constructor(tree: Tree, tariff: Tariff, rig: Rig, workshop: Workshop) {
    this.#tree = tree;
    this.#tariff = tariff;
    this.#rig = rig;
    this.#workshop = workshop;
    this.#estimate = this.#estimateOf(tree);
    this.#exact = this.#rehearse(tree);
  }

  step(): void {
    const workshop = this.#workshop;
    const tariff = this.#tariff;
    const trial = this.#trial.copyFrom(this.#tree);
    this.ticks += TICKS.estimate;
    workshop.focus = workshop.random.chance(0.6) ? this.#exact.fault : undefined;
    if (!pickMove(trial, workshop)(trial, workshop)) return;
    const estimate = this.#estimateOf(trial);
    const doubt = tariff.secondPrice * DOUBT_SECONDS[workshop.focus === undefined ? "usual" : "nearFault"];
    const gain = tariff.merit(this.#corrected(estimate)) - tariff.merit(this.#exact);
    if (gain < doubt * Math.log(workshop.random.fraction())) return;
    const exact = this.#rehearse(trial);
    if (tariff.merit(exact) - exact.fine < tariff.merit(this.#exact) - this.#exact.fine) return;
    this.#tree.copyFrom(trial);
    this.#exact = exact;
    this.#estimate = estimate;
  }

  #estimateOf(tree: Tree): Outcome {
    const { assayer, timetable } = this.#workshop;
    assayer.refresh(tree);
    timetable.run(tree);
    const { cargo, seconds, debt, flatSeconds } = timetable;
    return { cargo, seconds, debt, flatSeconds };
  }

  /** Applies the change between two estimates to the exact outcome. */
  #corrected({ cargo, seconds, debt, flatSeconds }: Outcome): Outcome {
    const exact = this.#exact;
    const before = this.#estimate;
    return {
      cargo: exact.cargo + cargo - before.cargo,
      seconds: exact.seconds + seconds - before.seconds,
      debt: Math.max(0, exact.debt + debt - before.debt),
      flatSeconds: Math.max(0, exact.flatSeconds + flatSeconds - before.flatSeconds - BATTERY_DOUBT_SECONDS),
    };
  }

  #rehearse(tree: Tree): Rehearsal {
    const rig = this.#rig;
    let fault: number | undefined;
    rig.begin(false);
    driveTree(rig, tree, (node) => {
      if (!rig.sound && rig.clock > 0) fault ??= node;
    });
    const { cargo, debt, flatSeconds, repaid, score } = rig;
    const seconds = rig.ground.now.clock - rig.clock;
    this.ticks += TICKS.estimate + TICKS.secondOfShift * Math.min(seconds, 2 * this.#tariff.budget);
    if (score > this.#bestScore) {
      this.#bestScore = score;
      this.best.copyFrom(tree);
    }
    const faultFine = fault === undefined ? 0 : FAULT_SECONDS * this.#tariff.secondPrice;
    return {
      cargo,
      seconds,
      debt,
      flatSeconds,
      fault,
      fine: faultFine + FINES.repaid * repaid + NODE_RENT * tree.size,
    };
  }
}
