import {
  cutterAfter,
  cuttingSeconds,
  DULLEST_CUTTER,
  PURCHASE_SECONDS,
  SECONDS_PER_CHARGE,
} from "../ground/physics.ts";
import { NOTHING } from "../ground/shop.ts";
import { NODE } from "../tree/layout.ts";
import type { Tree } from "../tree/tree.ts";
import type { Tariff } from "./tariff.ts";
import type { Workshop } from "./workshop.ts";

const { CUTTER, BATTERY, VALUE } = NODE;

/** The robot at the surface, before or after it buys, just before the link of `node`. */
interface Visit {
  readonly node: number;
  /** Time, money and fines so far, all as money. */
  readonly loss: number;
  readonly spent: number;
  readonly cutter: number;
  /** The battery, in seconds. */
  readonly charge: number;
  /** The indices into the shop of what was bought last. */
  readonly basket: readonly [cutter: number, battery: number];
  readonly previous: Visit | undefined;
}

/** A stint this far past a flat battery is not followed any further. */
const HOPELESS_SECONDS = 3000;
/** When two ways to a visit are compared: the seconds saved by a second of charge, and by a point of cutter. */
const CARRIED = { charge: 0.06, cutter: 30 } as const;

/**
 * Chooses all trips and purchases afresh for a tree's order of links, by dynamic programming: for each node and
 * basket it keeps the cheapest way to leave the surface there. Returns the number of stints that it tried.
 */
export function planTrips(tree: Tree, tariff: Tariff, { timetable, ground }: Workshop): number {
  const { size, fixed } = tree;
  const { now, shop } = ground;
  for (let node = fixed; node < size; node++) {
    tree.set(node, CUTTER, NOTHING);
    tree.set(node, BATTERY, NOTHING);
  }
  const { driven, worked, climbs, returns } = timetable.milestones(tree);
  const { secondPrice, debtFine } = tariff;
  const flatPrice = tariff.flatFine * secondPrice;
  const carried = (visit: Visit, cutter: boolean, battery: boolean): number =>
    secondPrice *
    ((cutter ? CARRIED.cutter * visit.cutter : 0) + (battery ? CARRIED.charge * visit.charge : 0));
  const charge = now.battery * SECONDS_PER_CHARGE;
  const cutter = Math.max(DULLEST_CUTTER, now.cutter);
  const start: Visit = {
    node: fixed,
    loss: 0,
    spent: 0,
    cutter,
    charge,
    basket: [NOTHING, NOTHING],
    previous: undefined,
  };

  let departures = [start];
  let earned = now.cargo;
  let stints = 0;
  for (let node = fixed; ; earned += tree.amount(node++, VALUE)) {
    // The best arrival for each basket that its stint began with.
    const arrivals: (Visit | undefined)[] = [];
    const hopeful: Visit[] = [];
    for (const from of departures) {
      const work = (worked[node] as number) - (worked[from.node] as number);
      const travel = (from === start ? 0 : (returns[from.node] as number)) + (climbs[node] as number);
      const seconds =
        (driven[node] as number) - (driven[from.node] as number) + travel + cuttingSeconds(from.cutter, work);
      const flat = Math.max(0, seconds - from.charge);
      if (flat < HOPELESS_SECONDS) hopeful.push(from);
      const loss = from.loss + secondPrice * seconds + flatPrice * flat;
      const slot = (from.basket[0] + 1) * (shop.batteries.length + 1) + from.basket[1] + 1;
      if (loss >= (arrivals[slot]?.loss ?? Infinity)) continue;
      const charge = Math.max(0, from.charge - seconds);
      const cutter = cutterAfter(from.cutter, work);
      arrivals[slot] = { node, loss, spent: from.spent, cutter, charge, basket: from.basket, previous: from };
    }
    const reached = arrivals.filter((visit) => visit !== undefined);
    stints += departures.length + reached.length * arrivals.length;
    if (node === size) {
      const end = reached.reduce((best, visit) => (visit.loss < best.loss ? visit : best));
      for (let visit = end.previous; visit?.previous; visit = visit.previous) {
        tree.set(visit.node, CUTTER, visit.basket[0]);
        tree.set(visit.node, BATTERY, visit.basket[1]);
      }
      return stints;
    }
    if (hopeful.length > 0) departures = hopeful;

    for (let cutter = NOTHING; cutter < shop.cutters.length; cutter++) {
      for (let battery = cutter === NOTHING ? 0 : NOTHING; battery < shop.batteries.length; battery++) {
        const newCutter = cutter === NOTHING ? undefined : shop.cutters[cutter];
        const newBattery = battery === NOTHING ? undefined : shop.batteries[battery];
        const cost = (newCutter?.cost ?? 0) + (newBattery?.cost ?? 0);
        const fitting = newCutter && newBattery ? 2 * PURCHASE_SECONDS : PURCHASE_SECONDS;
        const lossOf = (visit: Visit): number =>
          visit.loss + debtFine * Math.max(0, visit.spent + cost - earned);
        const rankOf = (visit: Visit): number => lossOf(visit) - carried(visit, !newCutter, !newBattery);
        const arrival = reached.reduce((best, visit) => (rankOf(visit) < rankOf(best) ? visit : best));
        departures.push({
          node,
          loss: lossOf(arrival) + cost + secondPrice * fitting,
          spent: arrival.spent + cost,
          cutter: newCutter?.initial ?? arrival.cutter,
          charge: newBattery ? newBattery.initial * SECONDS_PER_CHARGE : arrival.charge,
          basket: [cutter, battery],
          previous: arrival.previous,
        });
      }
    }
  }
}
