import { STANDARD_CONFIG } from "../../../spec/mining/standard.ts";
import { Tree } from "../tree/tree.ts";
import { anneal, type Draft } from "./anneal.ts";
import { Breeder } from "./breed.ts";
import type { SearchContext } from "./context.ts";
import { Objective } from "./objective.ts";

/** What a greedy shift in the same mine came to. It sets the scale of prices, temperatures and trees. */
export interface Yardstick {
  /** Earnings per second. */
  readonly rate: number;
  readonly work: number;
}

interface Line {
  readonly draft: Draft;
  readonly merit: number;
}

/** At full effort, with the ticks that each is annealed for. Temperatures are in seconds of earnings. */
const FOUNDERS = { count: 24, ticks: 330e6, from: 400 } as const;
const CHILDREN = { count: 58, ticks: 190e6, from: [60, 80, 120, 200] } as const;
const FINALISTS = { count: 2, ticks: 2600e6, from: 300 } as const;
const COLDEST = 15;
const TOLERANCES = [0.3, 0.05] as const;
/** Trees are sown this many times over, all but one with an opening, and the best become the founders. */
const SOWN_PER_FOUNDER = 2;
/** A sown tree costs this many times the greedy shift's work, since its cost also counts driving. */
const SOWN_COST = [1.15, 1.45] as const;
/** The share of the lines that breed at first. It falls to the best line alone. */
const BREEDING = 0.3;
/** A child is a cross with this chance, and otherwise regrown. Its donor may be a draft that has been given up. */
const CHANCES = { cross: 0.75, formerDonor: 0.6 } as const;
/** Debt that annealing has not cleared is likely to stay, and so counts for more than in a new tree. */
const STUBBORN_DEBT_FINE = 50;

/**
 * Breeds drafts, and returns them best first. Annealing seldom moves a trunk to another part of the mine, so
 * several trees are annealed, and ever fewer of the best get new limbs, or those of another, and are annealed
 * again. A smaller `share` of the full effort means both fewer drafts and less annealing for each.
 */
export function evolve(
  trail: Tree,
  { rate, work }: Yardstick,
  share: number,
  context: SearchContext,
): Draft[] {
  const { random, timetable, ground } = context;
  const scale = Math.sqrt(share);
  // In a short shift, the heat that suits a long one would melt the whole tree.
  const heat = rate * Math.sqrt(Math.min(1, ground.now.clock / STANDARD_CONFIG.ENDSHIFT));
  const breeder = new Breeder(context, work);
  const judge = new Objective(ground.now.clock, rate);
  const judged = (draft: Draft): Line => {
    timetable.run(draft.tree);
    return { draft, merit: judge.merit(timetable) };
  };
  const annealed = (draft: Draft, from: number, ticks: number): Line => {
    anneal(
      draft,
      { from: from * heat, to: COLDEST * heat, tolerances: TOLERANCES, effort: ticks * scale },
      context,
    );
    return judged(draft);
  };
  const byMerit = (a: Line, b: Line): number => b.merit - a.merit;

  const founders = Math.ceil(FOUNDERS.count * scale);
  const sown = Array.from({ length: founders * SOWN_PER_FOUNDER }, (_, index) => {
    const budget = work * random.between(...SOWN_COST);
    return judged(
      index % SOWN_PER_FOUNDER === 0
        ? breeder.sow(trail, budget, judge)
        : breeder.sowWithOpening(trail, budget, judge),
    );
  });
  judge.debtFine = STUBBORN_DEBT_FINE;
  const lines = sown
    .sort(byMerit)
    .slice(0, founders)
    .map(({ draft }) => annealed(draft, FOUNDERS.from, FOUNDERS.ticks));

  // A regrown child seldom beats its parent, but may have one good limb to pass on.
  const former = [...lines];
  const children = Math.ceil(CHILDREN.count * scale);
  for (let born = 0; born < children; born++) {
    const place = born % Math.ceil(BREEDING * founders * (1 - born / children) ** 1.5);
    const parent = lines.sort(byMerit)[place] as Line;
    const donors = (random.chance(CHANCES.formerDonor) ? former : lines).filter((line) => line !== parent);
    const donor = donors.length > 0 && random.chance(CHANCES.cross) ? random.pick(donors) : undefined;
    const draft = donor ? breeder.cross(parent.draft, donor.draft) : breeder.regrow(parent.draft);
    const child = annealed(draft, random.pick(CHILDREN.from), CHILDREN.ticks);
    if (!donor) former.push(child);
    if (child.merit > parent.merit) lines[place] = child;
  }
  // One slow cooling finds what many quick ones miss, but may also lose the way, so it works on a copy.
  for (const { draft } of lines.sort(byMerit).slice(0, FINALISTS.count)) {
    const copy = { tree: new Tree().copyFrom(draft.tree), objective: draft.objective.fresh() };
    lines.push(annealed(copy, FINALISTS.from, FINALISTS.ticks * scale));
  }
  return lines.sort(byMerit).map(({ draft }) => draft);
}
