import { expect, test } from "vitest";
import { everyGrid } from "../spec/grid-enumeration.ts";
import { hasSafeStart } from "../spec/rogue/dungeon.ts";
import { withEveryStart } from "../spec/rogue/generate.ts";
import { medianSize, WRONG_PROGRAMS } from "./dev/testing/counterexamples.ts";

/**
 * Every input of one size that need be tried. Each wrong rogue reaches only more cells than it should, or only fewer,
 * so it fails with gold on all the floor if it fails at all; and none needs a second letter to fail.
 */
function* inputs(target, width, height) {
  if (target === "bricks") {
    for (const grid of everyGrid(width, height, ".0")) if (grid.join("").includes("0")) yield grid;
    return;
  }
  // Only the rogue that goes by letters gets this far. In one line, the start lies between any two monsters it can meet.
  if (Math.min(width, height) === 1 && width * height > 8) return;
  for (const grid of everyGrid(width, height, ".#g"))
    for (const dungeon of withEveryStart(grid).filter(hasSafeStart))
      yield dungeon.map((row) => row.replaceAll(".", "$"));
}

function smallestFailure({ target, passes }) {
  for (let area = 1; ; area++)
    for (let height = Math.floor(Math.sqrt(area)); height >= 1; height--)
      for (const sides of area % height
        ? []
        : [
            [area / height, height],
            [height, area / height],
          ])
        for (const input of inputs(target, ...sides)) if (!passes(input)) return area;
}

test.each(WRONG_PROGRAMS)("over 20 seeds, for a $target that $summary", { timeout: 900_000 }, (program) => {
  const median = medianSize(program, 20);
  const smallest = program.target === "controller" ? program.smallest : smallestFailure(program);
  console.log(`${program.summary}: median ${median}, smallest ${smallest}`);
  expect(smallest).toBe(program.smallest);
  expect(median).toBeLessThanOrEqual(program.allowed);
});
