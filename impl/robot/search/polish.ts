import type { Plan } from "../briefing.ts";
import type { Simulator } from "../ground/simulator.ts";
import { driveTree } from "../tree/drive.ts";
import type { Outcome } from "../tree/timetable.ts";
import { Tree } from "../tree/tree.ts";
import type { Draft } from "./anneal.ts";
import type { SearchContext } from "./context.ts";
import { pickMove } from "./moves.ts";
import type { Objective } from "./objective.ts";

/**
 * A rehearsal costs as much as fifty estimates, so a move gets one only if it seems to lose little: about this
 * many seconds of earnings, or the larger figure if it lies near a fault and may mend it.
 */
const DOUBT_SECONDS = { usual: 20, nearFault: 600 } as const;
/** A fault cuts a plan short, however small it is. This is its fine in seconds, besides the fine for its size. */
const FAULT_SECONDS = 2000;
const FINES = { debt: 100, flat: 50, repaid: 10 } as const;
/** The objective's tolerance as a share of the shift, tightened in stages until the plan ends as the shift does. */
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
export function polish(
  { tree, objective }: Draft,
  effort: number,
  simulator: Simulator,
  context: SearchContext,
): Plan {
  objective.debtFine = FINES.debt;
  objective.flatFine = FINES.flat;
  const polisher = new Polisher(tree, objective, simulator, context);
  for (const [stage, tolerance] of TOLERANCES.entries()) {
    objective.tolerance = tolerance * objective.budget;
    while (polisher.ticks < (effort * (stage + 1)) / TOLERANCES.length) polisher.step();
  }
  context.focus = undefined;
  simulator.begin(true);
  driveTree(simulator, polisher.best);
  return simulator.plan();
}

class Polisher {
  ticks = 0;
  readonly best = new Tree();
  #bestScore = -Infinity;
  readonly #tree: Tree;
  readonly #candidate = new Tree();
  readonly #objective: Objective;
  readonly #simulator: Simulator;
  readonly #context: SearchContext;
  #exact: Rehearsal;
  #estimate: Outcome;

  constructor(tree: Tree, objective: Objective, simulator: Simulator, context: SearchContext) {
    this.#tree = tree;
    this.#objective = objective;
    this.#simulator = simulator;
    this.#context = context;
    this.#estimate = this.#estimateOf(tree);
    this.#exact = this.#rehearse(tree);
  }

  step(): void {
    const context = this.#context;
    const objective = this.#objective;
    const candidate = this.#candidate.copyFrom(this.#tree);
    this.ticks += TICKS.estimate;
    context.focus = context.random.chance(0.6) ? this.#exact.fault : undefined;
    if (!pickMove(candidate, context)(candidate, context)) return;
    const estimate = this.#estimateOf(candidate);
    const doubt = objective.secondPrice * DOUBT_SECONDS[context.focus === undefined ? "usual" : "nearFault"];
    const gain = objective.merit(this.#corrected(estimate)) - objective.merit(this.#exact);
    if (gain < doubt * Math.log(context.random.fraction())) return;
    const exact = this.#rehearse(candidate);
    if (objective.merit(exact) - exact.fine < objective.merit(this.#exact) - this.#exact.fine) return;
    this.#tree.copyFrom(candidate);
    this.#exact = exact;
    this.#estimate = estimate;
  }

  #estimateOf(tree: Tree): Outcome {
    const { evaluator, timetable } = this.#context;
    evaluator.refresh(tree);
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
    const simulator = this.#simulator;
    let fault: number | undefined;
    simulator.begin(false);
    driveTree(simulator, tree, (node) => {
      if (!simulator.sound && simulator.clock > 0) fault ??= node;
    });
    const { cargo, debt, flatSeconds, repaid, score } = simulator;
    const seconds = simulator.ground.now.clock - simulator.clock;
    this.ticks += TICKS.estimate + TICKS.secondOfShift * Math.min(seconds, 2 * this.#objective.budget);
    if (score > this.#bestScore) {
      this.#bestScore = score;
      this.best.copyFrom(tree);
    }
    const faultFine = fault === undefined ? 0 : FAULT_SECONDS * this.#objective.secondPrice;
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
