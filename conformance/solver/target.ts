import { InputError } from "../../spec/formats/input-error.ts";
import { areaOf, type Grid, gridText } from "../../spec/grid.ts";
import { readGolden } from "../cases/golden-file.ts";
import { referenceCommand } from "../package.ts";
import { checkCommand } from "../process/command.ts";
import { type Convention, FUNCTION_INPUTS, PROGRAM_INPUTS } from "../run/options.ts";
import type { Fuzzing, Target } from "../run/target.ts";
import { batchProtocol } from "./batch.ts";
import { type Alphabet, Dialect } from "./dialect.ts";
import { type AnswerOf, functionProtocol } from "./function.ts";
import { longLivedAdapter } from "./long-lived.ts";
import { processAdapter } from "./process-adapter.ts";

/** A solver takes a grid and prints text. `Expected` is one right output. */
type SolverTarget = Target<Grid, string, string>;

export interface SolverGame extends Pick<SolverTarget, "name" | "rules" | "imitations" | "expect" | "judge"> {
  readonly alphabet: Alphabet;
  readonly fuzzing: Omit<Fuzzing<Grid>, "checkRuns" | "shrinkRuns">;
  readonly answerOf: AnswerOf;
  parse(bytes: Uint8Array, source: string): Grid;
}

function checkConvention({ input, batch, function: place, command, alphabet, dimensions }: Convention): void {
  const forms: readonly string[] = place !== undefined ? FUNCTION_INPUTS : batch ? ["stdin"] : PROGRAM_INPUTS;
  const caller = place !== undefined ? "a function" : batch ? "--batch" : "a program";
  if (input !== undefined && !forms.includes(input))
    throw new InputError("--input", `${caller} takes ${forms.join(", ")}, not ${input}`);
  if (place === undefined && !command?.length && (alphabet !== undefined || dimensions || input === "arg")) {
    throw new InputError(
      "COMMAND",
      "the reference takes only the standard input form; name your program after --",
    );
  }
}

function connect(game: SolverGame, convention: Convention): ReturnType<SolverTarget["connect"]> {
  checkConvention(convention);
  const dialect = new Dialect(convention, game.alphabet);
  if (convention.function !== undefined) {
    const protocol = functionProtocol(convention, dialect, game.answerOf);
    return (launcher) => longLivedAdapter(protocol(launcher));
  }
  const { batch, input = "stdin" } = convention;
  const command = convention.command?.length
    ? convention.command
    : referenceCommand(game.name, ...(batch ? ["--batch"] : []));
  checkCommand(command);
  return (launcher) =>
    batch
      ? longLivedAdapter(batchProtocol(launcher, command, dialect))
      : processAdapter(launcher, command, input, dialect);
}

export function solverTarget(game: SolverGame): SolverTarget {
  const { name, rules, imitations, expect, judge } = game;
  return {
    name,
    rules,
    imitations,
    expect,
    judge,
    noun: "solver",
    defaultTimeout: 10,
    fuzzing: { ...game.fuzzing, checkRuns: 200, shrinkRuns: 600 },
    cases: () => readGolden(name),
    connect: (convention) => connect(game, convention),
    size: areaOf,
    describe: (grid) => ({ input: gridText(grid) }),
    describeExpected: (expected) => expected,
    restore: async ({ input }, source) => game.parse(Buffer.from(input), source),
    files: (grid, expected) => [
      ["input.txt", gridText(grid)],
      ["output.txt", expected],
    ],
    runsInFolder: false,
  };
}
