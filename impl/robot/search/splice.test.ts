import { expect, test } from "vitest";
import { Referee } from "../bench/referee.ts";
import { surveyGround } from "../ground/ground.ts";
import { briefingOf, smallWorld, statusOf } from "../testing/shifts.ts";
import { NODE } from "../tree/layout.ts";
import { trailOf } from "../tree/trail.ts";
import { SearchContext } from "./context.ts";
import { splice } from "./splice.ts";

test("a donor's limb is joined where it leaves the shared trunk, which is not dug twice", () => {
  const world = smallWorld(1, { START_X: 50, START_Y: 28 });
  const history = [statusOf(new Referee(world, "classic"))] as const;
  const context = new SearchContext(surveyGround(briefingOf(world, "classic"), history), 1);
  const chain = (...points) => {
    const tree = trailOf(context.ground, history);
    for (const [x, y] of points) tree.insert(tree.size, tree.size - 1, x, y, NODE.Y);
    return tree;
  };
  const tree = chain([50, 120]);
  splice(tree, chain([52, 60], [85, 80], [85, 110]), context);
  const links = Array.from({ length: tree.size - 1 }, (_, index) =>
    [tree.get(index + 1, NODE.PARENT), index + 1].map((node) => Object.values(tree.point(node))).join(" to "),
  );
  expect(links).toEqual(["50,28 to 50,80", "50,80 to 50,120", "50,80 to 85,80", "85,80 to 85,110"]);
});
