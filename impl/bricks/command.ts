import type { Solve } from "../solver/batch.ts";
import { textOf } from "../solver/byte-grid.ts";
import { runSolver } from "../solver/run-solver.ts";
import { readShape } from "./read.ts";
import { coverShape } from "./solve.ts";

const HELP = `Usage: gridassay-ref bricks [--batch] [FILE]

Prints a shape with each full cell replaced by its brick's digit, or nothing if bricks cannot cover it.
Reads the shape from FILE, or from standard input.

Options:
  --batch     answer each line {"input": "..."} with a line {"output": "..."}
  -h, --help  show this help

Example:
  printf '000.\\n0000\\n' | gridassay-ref bricks
`;

const solve: Solve = async (input, source) => {
  const shape = await readShape(input, source);
  return coverShape(shape) ? textOf(shape) : "";
};

export async function run(args: string[]): Promise<number> {
  return runSolver({ name: "bricks", help: HELP, switches: [], solve }, args);
}
