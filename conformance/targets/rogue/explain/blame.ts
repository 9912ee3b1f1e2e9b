import { cellAt, pointsWhere, withCell } from "../../../../spec/grid.ts";
import { mapCells, pad } from "../../../../spec/grid-transforms.ts";
import { type Dungeon, FLOOR, GOLD, isMonster, MONSTERS, WALL } from "../../../../spec/rogue/dungeon.ts";
import { collectableGold } from "../../../../spec/rogue/model.ts";
import { ROGUE_RULEBOOK, type RogueRulebook } from "../../../../spec/rogue/rulebook.ts";
import type { Blame, Inquiry } from "../../../contract/explainer.ts";
import { corridorsOf, countIn, symptomIn, walledIn, withoutMonsters } from "./variants.ts";

const MOST_PIECES_TRIED = 8;
const WALLED_IN = "It passes with walls all round the dungeon.";
const LOSES_ITS_WAY = "misses gold that it can walk to";

type Question = Inquiry<Dungeon> & {
  readonly isTooMuch: boolean;
  passes(dungeon: Dungeon): Promise<boolean>;
};

function goldUnder(dungeon: Dungeon, entries: Partial<RogueRulebook>): number {
  return collectableGold(dungeon, { ...ROGUE_RULEBOOK, ...entries });
}

async function allPass({ passes }: Question, dungeons: readonly Dungeon[]): Promise<boolean> {
  for (const dungeon of dungeons) if (!(await passes(dungeon))) return false;
  return true;
}

/** The count is at fault, and not the walk, if it is more than there is or each piece alone is counted rightly. */
async function blameCounting(question: Question, count: number): Promise<Blame | undefined> {
  const pieces = pointsWhere(question.input, (cell) => cell === GOLD);
  if (count > pieces.length)
    return {
      rule: "rogue.gold",
      title: "counts more gold than there is",
      evidence: "It may count a piece twice.",
    };
  const bare = mapCells(question.input, (cell) => (cell === GOLD ? FLOOR : cell));
  const singles = pieces.map((point) => withCell(bare, point, GOLD));
  if (pieces.length < 2 || pieces.length > MOST_PIECES_TRIED || !(await allPass(question, singles)))
    return undefined;
  return {
    rule: "rogue.gold",
    title: "miscounts several pieces of gold",
    evidence: "It is right about each piece alone.",
  };
}

async function blameMonsters(question: Question, monsters: readonly string[]): Promise<Blame> {
  const { input, fault, passes, isTooMuch } = question;
  const letters = [...new Set(monsters)];
  let next = 0;
  const renamed = mapCells(input, (cell) =>
    !isMonster(cell) ? cell : letters.length > 1 || letters[0] !== "g" ? "g" : MONSTERS.charAt(next++),
  );
  if (await passes(renamed)) {
    const evidence = "The same dungeon passes with other letters for its monsters.";
    return monsters.length === 1
      ? { rule: "rogue.map", title: `does not treat ${letters[0]} like other monsters`, evidence }
      : { rule: "rogue.wake", title: "tells monsters apart by their letters", evidence };
  }
  if (await needsEdge(question))
    return { rule: "rogue.bounds", title: "misjudges a monster near the edge", evidence: WALLED_IN };
  const evidence = "It passes with walls in place of the monsters.";
  if (isTooMuch && goldUnder(input, { wakes: () => false }) === Number(fault.expected))
    return { rule: "rogue.blocked", title: "walks through a monster", evidence };
  if (isTooMuch) return { rule: "rogue.wake", title: "takes a step that wakes a monster", evidence };
  if (goldUnder(input, { wakes: (_before, after) => after.length > 0 }) !== Number(fault.expected))
    return { rule: "rogue.wake", title: "refuses a step that wakes no monster", evidence };
  return { rule: "rogue.awareness", title: "is stopped by a monster that cannot sense it", evidence };
}

/** Margins of both sizes have to help, or else it is the place in a word or a tile that matters, and not the edge. */
function needsEdge(question: Question): Promise<boolean> {
  const { input } = question;
  return allPass(question, [
    walledIn(input).input,
    pad(input, WALL, { left: 64, top: 16, right: 1, bottom: 1 }),
  ]);
}

async function blameWalking(question: Question): Promise<Blame> {
  if (await needsEdge(question)) {
    const title = question.isTooMuch ? "reaches gold by way of the edge" : "misses gold near the edge";
    return { rule: "rogue.bounds", title, evidence: WALLED_IN };
  }
  const evidence = "That takes no monster and no edge.";
  return question.isTooMuch
    ? { rule: "rogue.blocked", title: "reaches gold that is walled off", evidence }
    : { rule: "rogue.move", title: LOSES_ITS_WAY, evidence };
}

/** Takes from a smallest failing dungeon what each rule is about, and sees whether the failure goes with it. */
export async function blameRogue(inquiry: Inquiry<Dungeon>): Promise<Blame> {
  const { input, fault, fails } = inquiry;
  const count = countIn(fault.actual);
  const isUnshrunk = (await fails(walledIn(input).input)) === undefined;
  if (count === undefined || isUnshrunk) return { title: symptomIn(fault) };
  const passes = async (dungeon: Dungeon): Promise<boolean> => (await fails(dungeon)) === false;
  const question = { ...inquiry, passes, isTooMuch: count > Number(fault.expected) };
  const counting = await blameCounting(question, count);
  if (counting) return counting;
  // A monster is an obstacle too, so a bug in the search can need one. With no other way to go, only the steps count.
  const corridor = question.isTooMuch ? input : corridorsOf(input);
  if (`${corridor}` !== `${input}` && (await passes(corridor))) {
    const evidence =
      "It takes the same steps when all other floor is walled up, so the fault is in its search.";
    return { rule: "rogue.move", title: LOSES_ITS_WAY, evidence };
  }
  const monsters = pointsWhere(input, isMonster).map((point) => cellAt(input, point) ?? WALL);
  const needsMonsters = monsters.length > 0 && (await passes(withoutMonsters(corridor).input));
  const narrowed = { ...question, input: corridor };
  return needsMonsters ? blameMonsters(narrowed, monsters) : blameWalking(narrowed);
}
