import fc from "fast-check";
import { ERRORS } from "../mining/world.ts";
import type { Rule } from "../rule.ts";
import type { judgeRobot, Performance, Round } from "./judge.ts";

/** A shift, and whether it keeps the rule that it stands under. A second round is compared with `SOUND`. */
export interface RobotExample {
  readonly name: string;
  readonly round: Round;
  readonly shift: Performance;
  readonly right: boolean;
}

type RobotRule = Rule<RobotExample, typeof judgeRobot>;

export const SOUND: Performance = { commands: ["move 5", "direction up"], clock: 0, score: 100, image: "a" };

function example(name: string, round: Round, change: Partial<Performance>, right = false): RobotExample {
  return { name, round, shift: { ...SOUND, ...change }, right };
}

/** The property that every such change to a sound shift is blamed on this rule, whatever the score. */
function blames(
  rule: string,
  round: Round,
  changes: fc.Arbitrary<Partial<Performance>>,
): RobotRule["property"] {
  return (judge) =>
    fc.property(
      fc.nat(),
      changes,
      (score, change) => judge(round, { ...SOUND, score, ...change }, SOUND)?.rules[0] === rule,
    );
}

const endingIn = (...errors: string[]): fc.Arbitrary<Partial<Performance>> =>
  fc.record({ error: fc.constantFrom(...errors) });

/** The rules by which `check robot` judges an entrant. */
export const ROBOT_RULES: readonly RobotRule[] = [
  {
    id: "robot.reply-time",
    statement:
      "The robot has INITTIME seconds (2) to start, and then answers every status within TIMELIMIT (0.1 s).",
    examples: [example("late-reply", "mine", { error: ERRORS.late, clock: 900 })],
    property: blames("robot.reply-time", "mine", endingIn(ERRORS.late)),
  },
  {
    id: "robot.legal-commands",
    statement:
      "Every reply is one of the four commands, with a valid argument. That holds under classic too, whose controller would ignore an illegal one.",
    examples: [example("unknown-verb", "mine", { commands: ["dig 3"], firstIllegal: 0 })],
    property: blames("robot.legal-commands", "mine", fc.record({ firstIllegal: fc.nat(1) })),
  },
  {
    id: "robot.bounds",
    statement: "Neither the robot nor its cut line ever leaves the image.",
    examples: [example("off-the-map", "mine", { error: ERRORS.cutOutside, clock: 900 })],
    property: blames("robot.bounds", "mine", endingIn(ERRORS.bounds, ERRORS.cutOutside)),
  },
  {
    id: "robot.score",
    statement:
      "The shift ends with a score: the robot goes on answering until its time or its battery runs out. There is no command to stop early.",
    examples: [
      example("exits-early", "mine", { error: ERRORS.malfunction, clock: 900 }),
      example("finds-nothing", "mine", { score: 0 }, true),
    ],
    property: blames("robot.score", "mine", endingIn(ERRORS.malfunction, ERRORS.comslink)),
  },
  {
    id: "robot.any-mine",
    statement:
      "The robot works on mines and tables that it has not seen. When a mine's minerals trade colours and its " +
      "files are renamed, the robot keeps at least half of its score.",
    examples: [
      example("half-the-score", "repainted", { score: 50 }, true),
      example("knows-the-colours-by-heart", "repainted", { score: 49 }),
    ],
    property: blames("robot.any-mine", "repainted", fc.record({ score: fc.integer({ max: 49 }) })),
  },
  {
    id: "robot.reproducible",
    statement: "In the same mine, the robot gets the same score and leaves the same image every time.",
    examples: [example("same-again", "twice", {}, true), example("another-route", "twice", { image: "b" })],
    property: blames("robot.reproducible", "twice", fc.record({ image: fc.constantFrom("b", "c") })),
  },
];
