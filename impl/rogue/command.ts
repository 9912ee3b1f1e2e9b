import type { Solve } from "../solver/batch.ts";
import { runSolver } from "../solver/run-solver.ts";
import { readDungeon } from "./read.ts";
import { countGold } from "./solve.ts";

const HELP = `Usage: gridassay-ref rogue [--path] [--batch] [FILE]

Prints how much gold the rogue can collect without waking a monster.
Reads the dungeon from FILE, or from standard input.

Options:
  --path      also print a walk that collects it, as compass points
  --batch     answer each line {"input": "..."} with a line {"output": "..."}
  -h, --help  show this help

Example:
  printf '@..\\n.$.\\n' | gridassay-ref rogue --path
`;

const count: Solve = async (input, source) => `${countGold(await readDungeon(input, source))}\n`;

export async function run(args: string[]): Promise<number> {
  const walks = args.includes("--path") ? await import("./walk.ts") : undefined;
  const solve: Solve = walks
    ? async (input, source) => walks.walkText(walks.findWalk(await readDungeon(input, source)))
    : count;
  return runSolver({ name: "rogue", help: HELP, switches: ["--path"], solve }, args);
}
