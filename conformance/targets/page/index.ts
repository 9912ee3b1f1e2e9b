import type { Scenario } from "../../../spec/mining/scenarios/scenario.ts";
import type { PageTarget } from "../../contract/page/target.ts";
import { drawBricks } from "../bricks/page/cover.ts";
import { drawMine } from "../controller/page/mine.ts";
import { drawAnswers } from "../mining/page/answers.ts";
import type { TargetName } from "../names.ts";
import { ROBOT_PAGE } from "../robot/page/index.ts";
import { drawDungeon } from "../rogue/page/dungeon.ts";

const rowsOf = (input: string): string[] => input.replace(/\n$/, "").split("\n");

export const PAGE_TARGETS: Readonly<Record<TargetName, PageTarget>> = {
  rogue: {
    drawFailure: (failure, { problems }) =>
      drawDungeon(
        rowsOf(failure.input),
        failure,
        problems.filter((_, place) => place === (failure.problem ?? place)),
      ),
  },
  bricks: { drawFailure: (failure) => drawBricks(rowsOf(failure.input), failure) },
  controller: {
    drawFailure: (failure) => [drawAnswers(failure), drawMine(failure.data as Scenario, failure.images)],
  },
  robot: ROBOT_PAGE,
};
