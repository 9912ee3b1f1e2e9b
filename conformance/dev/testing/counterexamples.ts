import fc from "fast-check";
import * as library from "../../index.ts";
import { bricksSolver, gameLogic, rogueSolver } from "./in-process.ts";

const cells = (rows) => rows.join("").length;

const GAMES = {
  rogue: (summary, solve = rogueSolver(summary)) => ({
    arbitrary: library.dungeonArbitrary,
    passes: (rows) => !library.judgeRogue(rows, `${solve(rows)}`),
    sizeOf: cells,
  }),
  bricks: (summary, solve = bricksSolver(summary)) => ({
    arbitrary: library.shapeArbitrary,
    passes: (rows) => !library.judgeBricks(rows, solve(rows)),
    sizeOf: cells,
  }),
  controller: (summary, play = gameLogic(summary)) => ({
    arbitrary: library.scenarioArbitrary(),
    passes(scenario) {
      const { world, commands } = library.decodeScenario(scenario);
      return !library.judgeController(scenario, play(world, commands));
    },
    sizeOf: ({ replies }) => replies.length,
  }),
};

/**
 * Each with the size of its smallest counterexample, which arbitraries.outside.test.ts checks for the solvers.
 * Each controller is right until its first command, so no counterexample has fewer than one.
 */
export const WRONG_PROGRAMS = [
  ["rogue", "will not step diagonally between two walls", 4],
  ["rogue", "tells monsters apart by letter", 12],
  ["rogue", "keeps only the first monster that senses a cell", 8],
  ["rogue", "lets a wall hide the rogue from a monster", 6],
  ["rogue", "sweeps the dungeon twice, not until nothing changes", 4],
  ["bricks", "swaps stairs 6 and 7", 4],
  ["bricks", "stands slabs upright", 2],
  ["bricks", "chooses a new lattice after each empty row", 9],
  ["bricks", "never shifts the lattice sideways", 3],
  ["bricks", "misses the lattice that is shifted only up or down", 6],
  ["controller", "sells on credit", 1],
  ["controller", "rounds halves to even", 1],
  ["controller", "sells anywhere", 1],
  ["controller", "lets the cutter wear below 0.1", 1],
  ["controller", "drains by the rounded time", 1],
].map(([target, summary, smallest]) => ({
  target,
  summary,
  smallest,
  allowed: target === "controller" ? smallest + 2 : 1.25 * smallest,
  ...GAMES[target](summary),
}));

/** The median size of the counterexample that fast-check reports, over seeds from 1. */
export function medianSize({ arbitrary, passes, sizeOf }, seeds) {
  const sizes = Array.from({ length: seeds }, (_, index) => {
    const { counterexample } = fc.check(fc.property(arbitrary, passes), { seed: index + 1, numRuns: 5000 });
    return sizeOf(counterexample[0]);
  }).sort((a, b) => a - b);
  return (sizes[(seeds - 1) >> 1] + sizes[seeds >> 1]) / 2;
}
