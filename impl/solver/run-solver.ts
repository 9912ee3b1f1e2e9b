import { InputError } from "../../spec/formats/input-error.ts";
import { print } from "../descriptors.ts";
import { readInput, readStandardInput, STDIN_NAME } from "../read-file.ts";
import type { Solve } from "./batch.ts";

export interface Solver {
  readonly name: string;
  readonly help: string;
  /** Its options besides `--batch` and `--help`. None takes a value. */
  readonly switches: readonly string[];
  readonly solve: Solve;
}

/** The command line that the solvers share: `[switches] [--batch] [FILE]`. */
export async function runSolver(solver: Solver, args: readonly string[]): Promise<number> {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const switches = new Set(args.slice(0, end).filter((word) => word.startsWith("-") && word !== "-"));
  const files = args.filter((word, index) => index > end || (index < end && !switches.has(word)));
  if (switches.has("--help") || switches.has("-h")) {
    print(solver.help);
    return 0;
  }
  const misuse = (cause: string): InputError =>
    new InputError(solver.name, `${cause}; see gridassay-ref ${solver.name} --help`);
  const unknown = [...switches].find((word) => word !== "--batch" && !solver.switches.includes(word));
  if (unknown !== undefined) throw misuse(`unknown option ${unknown}`);
  if (files.length > 1) throw misuse(`expected one file, but found ${files.length}`);

  const file = files[0] === "-" ? undefined : files[0];
  const { solve } = solver;
  if (switches.has("--batch")) await (await import("./batch.ts")).answerRequests(file, solve);
  else print(await solve(file === undefined ? readStandardInput() : readInput(file), file ?? STDIN_NAME));
  return 0;
}
