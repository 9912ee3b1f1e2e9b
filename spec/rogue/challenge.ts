import { sketch } from "../grid.ts";
import type { RuleId } from "../rule-ids.ts";
import type { Dungeon } from "./dungeon.ts";

interface ChallengeExample {
  readonly dungeon: Dungeon;
  readonly gold: number;
  readonly rule: RuleId;
}

/** The test cases of Code Golf Stack Exchange question 161075. The last three are by the user mbomb007. */
export const ROGUE_CHALLENGE: readonly ChallengeExample[] = [
  { dungeon: sketch("@../.$./..."), gold: 1, rule: "rogue.gold" },
  { dungeon: sketch("@..../...g$/....."), gold: 0, rule: "rogue.wake" },
  { dungeon: sketch("@..../...$g/....."), gold: 1, rule: "rogue.wake" },
  { dungeon: sketch("@....g../.......$/......../.....h.."), gold: 1, rule: "rogue.wake" },
  { dungeon: sketch("@....z../.......$/.....b.."), gold: 0, rule: "rogue.wake" },
  { dungeon: sketch("@$#./###$/...."), gold: 1, rule: "rogue.blocked" },
  { dungeon: sketch("@..#../$.$g.$/...#.."), gold: 2, rule: "rogue.blocked" },
  { dungeon: sketch("@#.d#$/$...##/e...../..$.../##..$b/.#..g$"), gold: 3, rule: "rogue.wake" },
  { dungeon: sketch("@....g.D/.......$/......#./.....h.."), gold: 1, rule: "rogue.wake" },
  { dungeon: sketch("@....g.D/.......$/.......#/.....h.."), gold: 1, rule: "rogue.wake" },
  { dungeon: sketch("@....g.D/......#$/.......#/.....h.."), gold: 1, rule: "rogue.wake" },
];
