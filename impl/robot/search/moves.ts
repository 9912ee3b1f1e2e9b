import { CAPACITY } from "../tree/layout.ts";
import type { Tree } from "../tree/tree.ts";
import { addStub, dropBranch, reachSite, rescheduleBranch } from "./branch-moves.ts";
import type { Move, SearchContext } from "./context.ts";
import { regraftBranch } from "./regraft.ts";
import { changePurchase, recountTrips, shiftTrip } from "./trip-moves.ts";
import { addJog, dropNode, flipBend, nudgeNode, slideTunnel, straightenLink } from "./tunnel-moves.ts";

type Shares = readonly (readonly [move: Move, share: number])[];

const TUNNEL_SHARES: Shares = [
  [nudgeNode, 18],
  [slideTunnel, 14],
  [straightenLink, 3],
  [flipBend, 3],
  [addJog, 8],
  [dropNode, 10],
];
const BRANCH_SHARES: Shares = [
  [reachSite, 24],
  [addStub, 12],
  [dropBranch, 8],
  [rescheduleBranch, 8],
  [regraftBranch, 16],
];
const TRIP_SHARES: Shares = [
  [shiftTrip, 4],
  [changePurchase, 2],
  [recountTrips, 1],
];

const deckOf = (...shares: Shares[]): Move[] =>
  shares.flat().flatMap(([move, share]) => Array<Move>(share).fill(move));
const TUNNEL_DECK = deckOf(TUNNEL_SHARES);
const DECK = deckOf(TUNNEL_SHARES, BRANCH_SHARES, TRIP_SHARES);

/** The moves that lay a new tunnel. */
export const BOLD: ReadonlySet<Move> = new Set([reachSite, regraftBranch]);

/** No move adds more nodes than this. */
const MOST_ADDED = 2;

export function pickMove(tree: Tree, { random }: SearchContext): Move {
  if (tree.size === tree.fixed) return reachSite;
  return tree.size + MOST_ADDED > CAPACITY ? dropNode : random.pick(DECK);
}

export const tunnelMove: Move = (tree, context) =>
  tree.size + MOST_ADDED <= CAPACITY && context.random.pick(TUNNEL_DECK)(tree, context);
