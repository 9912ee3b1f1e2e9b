import { InputError } from "../../../spec/formats/input-error.ts";
import { areaOf, type Grid, gridText } from "../../../spec/grid.ts";
import type { NamedInput } from "../../../spec/rule.ts";
import { goldenText, readGolden } from "../../contract/golden.ts";
import type { Presentation } from "../../contract/presentation.ts";
import type { Fuzzing, Game } from "../../contract/target.ts";
import { checkCommand } from "../../system/command.ts";
import { referenceCommand } from "../../system/package.ts";
import { batchProtocol } from "./batch.ts";
import { type AnswerOf, functionProtocol } from "./function.ts";
import { type Alphabet, GridFormat } from "./grid-format.ts";
import { longLivedAdapter } from "./long-lived.ts";
import type { SolverOptions } from "./options.ts";
import { FUNCTION_INPUTS, PROGRAM_INPUTS } from "./options.ts";
import { processAdapter } from "./process-adapter.ts";

/** A solver takes a grid and prints text. `Expected` is one right output. */
type SolverTarget = Game<Grid, string, string>;

export interface SolverGame
  extends Pick<SolverTarget, "rules" | "imitations" | "expect" | "judge" | "sweep" | "coverage"> {
  readonly name: string;
  readonly presentation: Pick<Presentation, "title" | "rulePages" | "exhibit">;
  goldenInputs(): Promise<NamedInput<Grid>[]>;
  readonly alphabet: Alphabet;
  readonly fuzzing: Fuzzing<Grid>;
  readonly answerOf: AnswerOf;
  parse(bytes: Uint8Array, source: string): Grid;
}

function checkConvention({
  input,
  batch,
  function: place,
  command,
  alphabet,
  dimensions,
}: SolverOptions): void {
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

function connect(game: SolverGame, options: SolverOptions): ReturnType<SolverTarget["connect"]> {
  checkConvention(options);
  const format = new GridFormat(options, game.alphabet);
  if (options.function !== undefined) {
    const protocol = functionProtocol(options, format, game.answerOf);
    return (launcher) => longLivedAdapter(protocol(launcher));
  }
  const { batch, input = "stdin" } = options;
  const command = options.command?.length
    ? options.command
    : referenceCommand(game.name, ...(batch ? ["--batch"] : []));
  checkCommand(command);
  return (launcher) =>
    batch
      ? longLivedAdapter(batchProtocol(launcher, command, format))
      : processAdapter(launcher, command, input, format);
}

export function solverTarget(game: SolverGame): SolverTarget {
  const { name, rules, fuzzing, imitations, expect, judge, sweep, coverage } = game;
  return {
    rules,
    imitations,
    expect,
    judge,
    sweep,
    coverage,
    noun: "solver",
    fuzzing,
    presentation: {
      ...game.presentation,
      examplesAbreast: 3,
      setupHint:
        "Check that the program takes its input in this form: see --input, --dimensions, --alphabet and --function.",
      programName: (options: SolverOptions) => options.function,
    },
    goldenFiles: async () => [[name, goldenText(name, await game.goldenInputs(), areaOf, expect)]],
    cases: () => readGolden(name),
    connect: (options) => connect(game, options),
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
