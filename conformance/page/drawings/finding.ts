import type { Scenario } from "../../../spec/mining/scenarios/scenario.ts";
import type { Packed } from "../../html/parcel.ts";
import type { Finding, Report } from "../../report/report.ts";
import { type Child, html } from "../elements.ts";
import { addressOf, routeAt } from "../route.ts";
import { verbatim } from "../views/parts.ts";
import { drawAnswers } from "./answers.ts";
import { drawBricks } from "./bricks.ts";
import { drawDungeon } from "./dungeon.ts";
import { drawMine } from "./mine.ts";

function replayLink({ shifts = [], failures }: Packed<Report>, finding: Finding): Child {
  const failure = failures.find((each) => each === finding);
  const shift = shifts.findIndex((each) => each.case === failure?.case);
  const address = addressOf({ program: routeAt(location.hash).program, shift });
  return shift >= 0 && html("p", {}, html("a", { href: address }, "▶ Replay this shift"));
}

function pictureOf(report: Packed<Report>, finding: Finding): Child {
  const grid = (): string[] => finding.input.replace(/\n$/, "").split("\n");
  switch (report.target) {
    case "rogue":
      return drawDungeon(grid(), finding, report.diagnosis);
    case "bricks":
      return drawBricks(grid(), finding);
    case "controller":
      return [drawAnswers(finding), drawMine(finding.data as Scenario, finding.images)];
    case "robot":
      return [drawAnswers(finding), replayLink(report, finding)];
  }
}

export function drawFinding(report: Packed<Report>, finding: Finding): Child {
  const stderr = !!finding.stderr && verbatim("The end of its stderr", finding.stderr);
  try {
    return [pictureOf(report, finding), stderr];
  } catch (error) {
    // A merged report is read from a file that anyone may have edited. Its text can still be shown.
    console.error(error);
    return [html("p", {}, "This case cannot be drawn."), stderr];
  }
}
