import { type Child, html } from "../../../contract/page/elements.ts";
import { section, table } from "../../../contract/page/parts.ts";
import { addressOf, type Route, routeAt } from "../../../contract/page/route.ts";
import type { PageTarget } from "../../../contract/page/target.ts";
import type { Comparison, Report } from "../../../contract/report.ts";
import { visibleLine } from "../../../contract/text/visible.ts";
import { figure } from "../../../contract/text/wording.ts";
import { drawAnswers } from "../../mining/page/answers.ts";
import { leaderboard } from "../leaderboard.ts";
import type { PackedTrace } from "../view/packed.ts";
import { shiftView } from "./shift.ts";

function shiftTable({ shifts = [] }: Report, route: Route): Child {
  const figures = ["Fair score", "Paid again", "Score", "Purchases", "Slowest reply"];
  const rows = shifts.map((shift, index) => [
    html("a", { href: addressOf({ ...route, shift: index }) }, `▶ ${shift.case}`),
    shift.trace.ending.error ?? "Normal",
    html("strong", {}, figure(shift.fairScore)),
    ...[shift.paidAgain, shift.score, shift.purchases.length].map(figure),
    `${figure(Math.round(1000 * shift.slowestReply))} ms`,
  ]);
  return rows.length > 0 && section("Shifts", table(["Replay", "Ending", ...figures], rows, figures));
}

function ranking({ programs }: Comparison): Child {
  const { mines, rows } = leaderboard(programs);
  const cells = rows.map(({ rank, total, paidAgain, scores }, program) => {
    const { name = "", shifts = [] } = programs[program] ?? {};
    const links = scores.map((score, index) => {
      const shift = shifts.findIndex(({ mine }) => mine === mines[index]);
      return score === undefined ? "–" : html("a", { href: addressOf({ program, shift }) }, figure(score));
    });
    const robot = html("a", { href: addressOf({ program }) }, visibleLine(name));
    return [[`${rank}. `, robot], html("strong", {}, figure(total)), figure(paidAgain), ...links];
  });
  const figures = ["Fair score", "Paid again", ...mines];
  const note =
    "The fair score leaves out ore that was paid for more than once. A mine's score opens its replay.";
  return section(
    "Leaderboard",
    table(["Robot", ...figures], cells, figures),
    html("p", { class: "quiet" }, note),
  );
}

export const ROBOT_PAGE: PageTarget = {
  drawFailure(failure, { shifts = [] }) {
    const shift = shifts.findIndex((each) => each.case === failure.case);
    const href = addressOf({ program: routeAt(location.hash).program, shift });
    return [drawAnswers(failure), shift >= 0 && html("p", {}, html("a", { href }, "▶ Replay this shift"))];
  },
  results: shiftTable,
  ranking,
  view(content, route) {
    if (!("summary" in content)) return shiftView(content as PackedTrace, route);
    const shift = content.shifts?.[route.shift ?? -1];
    return shift && shiftView(shift.trace as unknown as PackedTrace, route, shift);
  },
};
