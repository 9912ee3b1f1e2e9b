import { decodePng, encodePng } from "../../spec/formats/png.ts";
import { worldFiles } from "../../spec/mining/files/folder.ts";
import { type NamedMine, quickMines, STANDARD_MINES } from "../../spec/mining/mines/standard-set.ts";
import { ERRORS, type World } from "../../spec/mining/world.ts";
import { judgeRobot, ROBOT_TRIALS, type RobotTrial } from "../../spec/robot/judge.ts";
import { repaint } from "../../spec/robot/repaint.ts";
import { ROBOT_RULES } from "../../spec/robot/rules.ts";
import type { RuleId } from "../../spec/rule-ids.ts";
import { referenceCommand } from "../package.ts";
import { anchorCommand, checkCommand } from "../process/command.ts";
import type { CheckOptions } from "../run/options.ts";
import type { Attempt, Case, Target } from "../run/target.ts";
import { hostMines } from "./host-mine.ts";
import { type Entrant, type PlayedShift, playShift } from "./play.ts";

interface RobotCase {
  readonly name: string;
  readonly trial: RobotTrial;
  readonly world: World;
}

interface Shifts {
  readonly shift: PlayedShift;
  readonly first?: PlayedShift;
}

const EXPECTATIONS: Readonly<Record<RobotTrial, string>> = {
  mine: "a shift that ends with a score",
  twice: "the same score and image both times",
  repainted: "at least half the score in the repainted mine",
};

const EVERY_SHIFT: RuleId[] = ["robot.reply-time", "robot.legal-commands", "robot.bounds", "robot.score"];

function robotCases(mines: readonly NamedMine[]): Case<RobotCase, string>[] {
  const worlds = mines.map(({ name, world }) => ({ name, world: world() }));
  const make =
    (trial: RobotTrial, rules: RuleId[]) =>
    ({ name, world }: Omit<RobotCase, "trial">): Case<RobotCase, string> => {
      return {
        id: `robot/${trial}/${name}`,
        rules,
        input: { name, trial, world },
        expected: EXPECTATIONS[trial],
      };
    };
  const first = worlds.slice(0, 1);
  return [
    ...worlds.map(make("mine", EVERY_SHIFT)),
    ...first.map(make("twice", ["robot.reproducible"])),
    ...first.map(make("repainted", ["robot.any-mine"])),
  ];
}

/** `firsts` keeps each mine's faultless first shift, so that a second trial has to play only once. */
async function attempt(
  entrant: Entrant,
  firsts: Map<World, PlayedShift>,
  { trial, world }: RobotCase,
  seconds: number,
): Promise<Attempt<Shifts>> {
  const first = (trial !== "mine" && firsts.get(world)) || (await playShift(entrant, world, seconds));
  if ("verdict" in first) return { mishap: first };
  const isFaultless = judgeRobot("mine", first) === undefined;
  if (isFaultless) firsts.set(world, first);
  if (trial === "mine") return { answer: { shift: first } };
  if (!isFaultless)
    return { skipped: "the robot fails in this mine already, so there is nothing to compare" };
  const shift = await playShift(entrant, trial === "twice" ? world : repaint(world), seconds);
  return "verdict" in shift ? { mishap: shift } : { answer: { shift, first } };
}

function resultLine({ error, clock, score }: PlayedShift): string {
  return error ? `Error: ${error} at clock ${clock}` : `Score = ${score}`;
}

export function robotTarget({
  profile = "classic",
  seed = 1,
  full,
  mines,
}: CheckOptions): Target<RobotCase, string, Shifts> {
  let cases: Case<RobotCase, string>[] | undefined;
  return {
    name: "robot",
    noun: "robot",
    rules: ROBOT_RULES,
    defaultTimeout: 600,
    // One for the robot, and one for its controller and whatever else runs.
    coresPerCase: 2,
    imitations: [],
    cases() {
      cases ??= robotCases(mines ? hostMines(mines) : full ? STANDARD_MINES : quickMines(seed));
      return cases;
    },
    expect: ({ trial }) => EXPECTATIONS[trial],
    connect(convention) {
      const given = convention.command?.length ? convention.command : undefined;
      if (given) checkCommand(given);
      const command = given ? anchorCommand(given) : referenceCommand("robot", "--profile", profile);
      const firsts = new Map<World, PlayedShift>();
      return (launcher) => ({
        run: (input, seconds) => attempt({ launcher, command, profile }, firsts, input, seconds),
      });
    },
    judge({ trial }, expected, { shift, first }) {
      const violation = judgeRobot(trial, shift, first);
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
    record({ name, trial }, { shift: { score, paidAgain, purchases, trace } }) {
      if (trial !== "mine") return undefined;
      const fairScore = trace.ending.error ? 0 : score - paidAgain;
      return { mine: name, score, paidAgain, fairScore, purchases, slowestReply: trace.slowestReply, trace };
    },
    size: ({ world }) => world.mine.pixels.length,
    describe({ name, trial, world: { mine, ...setup } }) {
      const input = `${name}: ${mine.width} x ${mine.height}, for ${setup.config.ENDSHIFT} s${trial === "mine" ? "" : `, ${trial}`}\n`;
      return { input, data: { name, trial, ...setup, image: encodePng(mine).toString("base64") } };
    },
    describeExpected: (expected) => expected,
    async restore(stored, source) {
      const [{ z }, { validated }, { SETUP }] = await Promise.all([
        import("zod"),
        import("../files/json.ts"),
        import("../files/world-schema.ts"),
      ]);
      const schema = z.object({
        data: SETUP.extend({ name: z.string(), trial: z.enum(ROBOT_TRIALS), image: z.base64() }),
      });
      const { name, trial, image, ...setup } = validated(schema, stored, source).data;
      return { name, trial, world: { ...setup, mine: decodePng(Buffer.from(image, "base64"), source) } };
    },
    files: ({ trial, world }) => worldFiles(trial === "repainted" ? repaint(world) : world),
    runsInFolder: true,
  };
}
