import { ROBOT_RULES, type RobotExample, SOUND } from "../../../spec/robot/rules.ts";
import type { Presentation } from "../../contract/presentation.ts";
import type { Report } from "../../contract/report.ts";
import { inRows } from "../../contract/text/exhibit.ts";
import { columns, type Paint, wrapped } from "../../contract/text/layout.ts";
import { visibleLine } from "../../contract/text/visible.ts";
import { figure } from "../../contract/text/wording.ts";
import { FOLDER_HINT } from "../mining/options.ts";
import { leaderboard } from "./leaderboard.ts";
import { pack } from "./view/pack.ts";

function drawExample({ name, round, shift, right }: RobotExample): string[] {
  const ending = shift.error ? `ends with "${shift.error}"` : `scores ${shift.score}`;
  const image = shift.image === SOUND.image ? "" : " with another image";
  const story =
    round === "mine"
      ? `sends "${shift.commands.join("; ")}" and ${ending}`
      : `scores ${SOUND.score}, then (${round}) ${ending}${image}`;
  return [`${name}: ${story} => ${right ? "right" : "wrong"}`];
}

function shiftLines({ shifts = [] }: Report, paint: Paint): string[] {
  if (shifts.length === 0) return [];
  const header = ["mine", "score", "paid again", "fair score", "purchases", "slowest reply"];
  const rows = shifts.map(({ mine, score, paidAgain, fairScore, purchases, slowestReply }) => [
    visibleLine(mine),
    ...[score, paidAgain, fairScore, purchases.length].map(figure),
    `${(1000 * slowestReply).toFixed(1)} ms`,
  ]);
  const warning =
    "Some ore was paid for more than once, which the classic controller allows. Rankings use the fair score.";
  return [
    ...columns([header.map((title) => paint("dim", title)), ...rows], (column) => column > 0),
    ...(shifts.some(({ paidAgain }) => paidAgain > 0)
      ? wrapped(warning).map((line) => paint("yellow", line))
      : []),
  ];
}

export const PRESENTATION: Presentation = {
  title: "Mining robot",
  examplesAbreast: 1,
  rulePages: () => ROBOT_RULES.map((rule) => ({ ...rule, examples: rule.examples.map(drawExample) })),
  setupHint: FOLDER_HINT,
  exhibit: inRows,
  results: shiftLines,
  ranking({ programs }) {
    const { mines, rows } = leaderboard(programs);
    const cells = rows.map(({ rank, total, paidAgain, scores }) =>
      [rank, total, paidAgain, ...scores].map((score) => (score === undefined ? "-" : figure(score))),
    );
    return [["rank", "fair score", "paid again", ...mines], ...cells];
  },
  pack,
};
