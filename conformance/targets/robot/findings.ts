// What a leaderboard's figures do not say by themselves. The page shares it with the terminal.
import { holmAdjusted, signTest } from "../../../spec/robot/sign-test.ts";
import { counted, figure } from "../../contract/text/wording.ts";
import type { Leaderboard, Standing } from "./leaderboard.ts";
import { endingOf } from "./shift-tables.ts";

const SIGNIFICANCE = 0.05;

/** Two robots, over the mines that both played. `upper` is the higher on the leaderboard. */
interface Pair {
  readonly upper: Standing;
  readonly lower: Standing;
  readonly ahead: number;
  readonly behind: number;
  readonly mines: number;
}

function pairOf(upper: Standing, lower: Standing): Pair {
  const leads = upper.entries.flatMap(({ fairScore }, mine) => {
    const other = lower.entries[mine]?.fairScore;
    return fairScore === undefined || other === undefined ? [] : fairScore - other;
  });
  const [ahead, behind] = [leads.filter((lead) => lead > 0).length, leads.filter((lead) => lead < 0).length];
  return { upper, lower, ahead, behind, mines: leads.length };
}

function pairSentence({ upper, lower, ahead, behind, mines }: Pair, p: number): string {
  const record = `${upper.robot.name} beats ${lower.robot.name} in ${figure(ahead)} of ${counted(mines, "mine")} and loses in ${figure(behind)}`;
  const favoured = ahead < behind ? `, in favour of ${lower.robot.name}` : "";
  const verdict = p < SIGNIFICANCE ? `more than chance${favoured}` : "this could be chance";
  return `${record}: ${verdict} (p ${p < 0.001 ? "< 0.001" : `= ${p.toFixed(3)}`}).`;
}

/** Each robot against the leader and against the one above it. The ranking chose those, so all pairs are allowed for. */
function chanceSentences({ mines, standings }: Leaderboard): string[] {
  const ranked = standings.filter(({ rank }) => rank !== undefined);
  const pairs = ranked.flatMap((lower, place) => ranked.slice(0, place).map((upper) => pairOf(upper, lower)));
  if (pairs.length === 0) return [];
  let needed = 1;
  while (pairs.length * signTest(needed, 0) >= SIGNIFICANCE) needed++;
  if (mines.length < needed) {
    return [
      `With ${counted(mines.length, "mine")}, any difference could be chance. Telling ${counted(ranked.length, "robot")} apart takes at least ${needed} mines: see --runs.`,
    ];
  }
  const pValues = holmAdjusted(pairs.map(({ ahead, behind }) => signTest(ahead, behind)));
  const isShown = ({ upper, lower }: Pair): boolean =>
    upper === ranked[0] || upper === ranked[ranked.indexOf(lower) - 1];
  return pairs.flatMap((pair, place) => (isShown(pair) ? pairSentence(pair, pValues[place] ?? 1) : []));
}

function flatBatterySentences({ robot: { name, shifts = [] } }: Standing): string[] {
  const flat = shifts.map(endingOf).filter(({ cause, timeLeft }) => cause === "battery" && timeLeft > 0);
  if (flat.length === 0) return [];
  const unused = flat.reduce((sum, { timeLeft }) => sum + timeLeft, 0);
  return [
    `${name} ran its battery flat in ${figure(flat.length)} of ${counted(shifts.length, "shift")}, with ${figure(unused)} s left in all.`,
  ];
}

export function findings(board: Leaderboard): string[] {
  return [...chanceSentences(board), ...board.standings.flatMap(flatBatterySentences)];
}
