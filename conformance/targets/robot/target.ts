import { decodePng, encodePng } from "../../../spec/formats/png.ts";
import { worldFiles } from "../../../spec/mining/files/folder.ts";
import { type NamedMine, quickMines, STANDARD_MINES } from "../../../spec/mining/mines/standard-set.ts";
import { ERRORS, type World } from "../../../spec/mining/world.ts";
import { judgeRobot, ROUNDS, type Round } from "../../../spec/robot/judge.ts";
import { repaint } from "../../../spec/robot/repaint.ts";
import { ROBOT_RULES } from "../../../spec/robot/rules.ts";
import type { RuleId } from "../../../spec/rule-ids.ts";
import type { Case, Game, Response } from "../../contract/target.ts";
import { anchorCommand, checkCommand } from "../../system/command.ts";
import { referenceCommand } from "../../system/package.ts";
import type { RobotOptions } from "../mining/options.ts";
import { hostMines } from "./host-mine.ts";
import { totalOf } from "./leaderboard.ts";
import { type Entrant, type PlayedShift, playShift } from "./play.ts";
import { PRESENTATION } from "./presentation.ts";

interface RobotCase {
  readonly name: string;
  readonly round: Round;
  readonly world: World;
}

interface Shifts {
  readonly shift: PlayedShift;
  readonly first?: PlayedShift;
}

const EXPECTATIONS: Readonly<Record<Round, string>> = {
  mine: "a shift that ends with a score",
  twice: "the same score and image both times",
  repainted: "at least half the score in the repainted mine",
};

const EVERY_SHIFT: RuleId[] = ["robot.reply-time", "robot.legal-commands", "robot.bounds", "robot.score"];

function robotCases(mines: readonly NamedMine[]): Case<RobotCase, string>[] {
  const worlds = mines.map(({ name, world }) => ({ name, world: world() }));
  const make =
    (round: Round, rules: RuleId[]) =>
    ({ name, world }: Omit<RobotCase, "round">): Case<RobotCase, string> => {
      return {
        id: `robot/${round}/${name}`,
        rules,
        input: { name, round, world },
        expected: EXPECTATIONS[round],
      };
    };
  const first = worlds.slice(0, 1);
  return [
    ...worlds.map(make("mine", EVERY_SHIFT)),
    ...first.map(make("twice", ["robot.reproducible"])),
    ...first.map(make("repainted", ["robot.any-mine"])),
  ];
}

/** `firsts` keeps each mine's faultless first shift, so that a second round has to play only once. */
async function playRound(
  entrant: Entrant,
  firsts: Map<World, PlayedShift>,
  { round, world }: RobotCase,
  seconds: number,
): Promise<Response<Shifts>> {
  const first = (round !== "mine" && firsts.get(world)) || (await playShift(entrant, world, seconds));
  if ("verdict" in first) return { fault: first };
  const isFaultless = judgeRobot("mine", first) === undefined;
  if (isFaultless) firsts.set(world, first);
  if (round === "mine") return { answer: { shift: first } };
  if (!isFaultless)
    return { skipped: "the robot fails in this mine already, so there is nothing to compare" };
  const shift = await playShift(entrant, round === "twice" ? world : repaint(world), seconds);
  return "verdict" in shift ? { fault: shift } : { answer: { shift, first } };
}

function resultLine({ error, clock, score }: PlayedShift): string {
  return error ? `Error: ${error} at clock ${clock}` : `Score = ${score}`;
}

export function robotTarget({
  profile = "classic",
  seed = 1,
  full,
  mines,
}: RobotOptions): Game<RobotCase, string, Shifts> {
  let cases: Case<RobotCase, string>[] | undefined;
  return {
    profile,
    noun: "robot",
    rules: ROBOT_RULES,
    presentation: PRESENTATION,
    // One for the robot, and one for its controller and whatever else runs.
    coresPerCase: 2,
    imitations: [],
    cases() {
      cases ??= robotCases(mines ? hostMines(mines) : full ? STANDARD_MINES : quickMines(seed));
      return cases;
    },
    expect: ({ round }) => EXPECTATIONS[round],
    connect(options) {
      const given = options.command?.length ? options.command : undefined;
      if (given) checkCommand(given);
      const command = given ? anchorCommand(given) : referenceCommand("robot", "--profile", profile);
      const firsts = new Map<World, PlayedShift>();
      return (launcher) => ({
        run: (input, seconds) => playRound({ launcher, command, profile }, firsts, input, seconds),
      });
    },
    judge({ round }, expected, { shift, first }) {
      const violation = judgeRobot(round, shift, first);
      if (!violation) return undefined;
      const { message, rules: suspects } = violation;
      const isLate = shift.error === ERRORS.late && shift.firstIllegal === undefined;
      const hasDied =
        suspects.includes("robot.score") &&
        (shift.error === ERRORS.malfunction || shift.error === ERRORS.comslink);
      const verdict = isLate
        ? "timeout"
        : hasDied
          ? "crash"
          : shift.firstIllegal === undefined
            ? "wrong-answer"
            : "protocol-error";
      const notes =
        shift.commands.length > 0 ? [`last commands: ${shift.commands.slice(-6).join("; ")}`] : [];
      return {
        verdict,
        message,
        suspects,
        expected,
        actual: resultLine(shift),
        notes,
        stderr: shift.log,
        fingerprint: message,
        timing: isLate,
      };
    },
    record({ name, round }, { shift: { score, paidAgain, purchases, trace } }) {
      if (round !== "mine") return undefined;
      const fairScore = trace.ending.error ? 0 : score - paidAgain;
      return { mine: name, score, paidAgain, fairScore, purchases, slowestReply: trace.slowestReply, trace };
    },
    score: (report) => totalOf(report),
    size: ({ world }) => world.mine.pixels.length,
    describe({ name, round, world: { mine, ...setup } }) {
      const input = `${name}: ${mine.width} x ${mine.height}, for ${setup.config.ENDSHIFT} s${round === "mine" ? "" : `, ${round}`}\n`;
      return { input, data: { name, trial: round, ...setup, image: encodePng(mine).toString("base64") } };
    },
    describeExpected: (expected) => expected,
    async restore(stored, source) {
      const [{ z }, { validated }, { SETUP }] = await Promise.all([
        import("zod"),
        import("../../system/json.ts"),
        import("../mining/world-schema.ts"),
      ]);
      const schema = z.object({
        data: SETUP.extend({ name: z.string(), trial: z.enum(ROUNDS), image: z.base64() }),
      });
      const { name, trial: round, image, ...setup } = validated(schema, stored, source).data;
      return { name, round, world: { ...setup, mine: decodePng(Buffer.from(image, "base64"), source) } };
    },
    files: ({ round, world }) => worldFiles(round === "repainted" ? repaint(world) : world),
    runsInFolder: true,
  };
}
