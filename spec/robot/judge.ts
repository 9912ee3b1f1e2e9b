import { quote } from "../formats/text.ts";
import { ERRORS } from "../mining/world.ts";
import type { Violation } from "../rule.ts";
import type { RuleId } from "../rule-ids.ts";

/** What the rules for robots need to know of one shift. */
export interface Performance {
  readonly commands: readonly string[];
  readonly error?: string;
  readonly clock: number;
  readonly score: number;
  readonly firstIllegal?: number;
  /** Equal for two shifts that leave the same image. */
  readonly image: string;
}

/** A mine played once; or played again, as it was or repainted, to compare with the first time. */
export const ROUNDS = ["mine", "twice", "repainted"] as const;
export type Round = (typeof ROUNDS)[number];

function violation(rule: RuleId, message: string): Violation<RuleId> {
  return { rules: [rule], message };
}

function judgeShift({ commands, error, clock, firstIllegal }: Performance): Violation<RuleId> | undefined {
  if (firstIllegal !== undefined) {
    return violation(
      "robot.legal-commands",
      `Reply ${firstIllegal + 1}, ${quote(commands[firstIllegal] ?? "")}, is no legal command.`,
    );
  }
  if (error === undefined) return undefined;
  if (error === ERRORS.late)
    return violation("robot.reply-time", `Reply ${commands.length + 1} was late, at clock ${clock}.`);
  if (error === ERRORS.bounds || error === ERRORS.cutOutside) {
    return violation(
      "robot.bounds",
      `The robot ran into the edge of the mine with ${quote(commands.at(-1) ?? "")}, at clock ${clock}.`,
    );
  }
  const stopped = error === ERRORS.malfunction || error === ERRORS.comslink;
  return violation(
    "robot.score",
    `${stopped ? "The robot stopped answering" : error} with ${clock} s left, so it has no score.`,
  );
}

/** Judges a robot's shift. For a second round of one mine, `first` is its faultless first shift there. */
export function judgeRobot(
  round: Round,
  shift: Performance,
  first?: Performance,
): Violation<RuleId> | undefined {
  const fault = judgeShift(shift);
  if (round === "mine" || !first || fault?.rules.includes("robot.reply-time")) return fault;
  if (round === "twice") {
    if (fault) return { ...fault, rules: ["robot.reproducible", ...fault.rules] };
    if (shift.score !== first.score)
      return violation(
        "robot.reproducible",
        `The robot scored ${first.score}, and then ${shift.score} in the same mine.`,
      );
    return shift.image === first.image
      ? undefined
      : violation("robot.reproducible", "The robot dug the same mine in two different ways.");
  }
  const change = "With other colours and file names";
  if (fault) return { rules: ["robot.any-mine", ...fault.rules], message: `${change}: ${fault.message}` };
  if (first.score <= 0 || 2 * shift.score >= first.score) return undefined;
  return violation(
    "robot.any-mine",
    `${change}, the score in the same mine fell from ${first.score} to ${shift.score}.`,
  );
}
