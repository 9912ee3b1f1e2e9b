import type { Briefing, History, Plan } from "./briefing.ts";
import { digGreedily } from "./coarse/greedy.ts";
import { type Ground, hasRoom, surveyGround } from "./ground/ground.ts";
import { Simulator } from "./ground/simulator.ts";
import { planSample } from "./sample-plan.ts";
import { anneal } from "./search/anneal.ts";
import { SearchContext } from "./search/context.ts";
import { evolve } from "./search/evolve.ts";
import { polish } from "./search/polish.ts";
import { trailOf } from "./tree/trail.ts";

const SEED = 1;
/** The full effort is spent on a shift and a mine that are at least this large. */
const FULL = { shift: 86_400, area: 300_000 } as const;
/** The last, cold annealing. Temperatures are in seconds of earnings. */
const SETTLING = { ticks: 2.5e9, from: 50, to: 2, tolerances: [0.05, 0.005] } as const;
const POLISHING_TICKS = 2.5e9;
/** A polished plan that keeps this much of its estimate has no fault left. Otherwise the next draft is tried. */
const FAITHFUL = 0.97;
const MOST_POLISHED = 4;

/**
 * The best plan that a fixed amount of work finds: the same on any machine, at any load. `effort` scales that
 * work, and 1 is what the robot spends before its first move. It is never worse than the baseline's or the sample's.
 */
export function planShift(briefing: Briefing, history: History, effort = 1): Plan {
  const ground = surveyGround(briefing, history);
  const searched = search(ground, history, effort);
  // The sample knows only the untouched mine.
  if (history.length > 1) return searched;
  // The search keeps clear of the edges, so in a cramped mine the sample can reach ore that it cannot.
  const sample = planSample(briefing, ground);
  return sample.score > searched.score ? sample : searched;
}

/** Starts from the baseline's plan, and gives that up only for a better one. */
function search(ground: Ground, history: History, effort: number): Plan {
  const { now } = ground;
  const greedy = digGreedily(ground);
  let best = greedy.plan();
  if (!hasRoom(ground) || now.clock <= 0) return best;
  const context = new SearchContext(ground, SEED);
  const [richest] = context.sites;
  if (!richest) return best;

  // A greedy shift that got nowhere says nothing about the scale, so there is a floor under both figures.
  const rate = Math.max(best.score - now.cargo, richest.value / 10) / now.clock;
  const work = Math.max(greedy.work, Math.min(now.clock, FULL.shift) / 2);
  const share = effort * shareOf(ground);
  const drafts = evolve(trailOf(ground, history), { rate, work }, share, context);
  const simulator = new Simulator(ground);
  for (const [rank, draft] of drafts.slice(0, MOST_POLISHED).entries()) {
    const part = rank === 0 ? share : share / 3;
    const { ticks, from, to, tolerances } = SETTLING;
    draft.objective.harden();
    anneal(draft, { from: from * rate, to: to * rate, tolerances, effort: part * ticks }, context);
    const estimate = context.timetable.cargo;
    const plan = polish(draft, part * POLISHING_TICKS, simulator, context);
    if (plan.score > best.score) best = plan;
    if (best.score >= FAITHFUL * estimate) break;
  }
  return best;
}

/** A shorter shift has fewer tunnels to plan, and a smaller mine fewer places to put them. */
function shareOf({ now, width, height }: Ground): number {
  return Math.min(1, now.clock / FULL.shift) ** 1.5 * Math.sqrt(Math.min(1, (width * height) / FULL.area));
}
