import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { PROFILES } from "../../spec/mining/world.ts";
import { TARGET_NAMES } from "../report/report.ts";
import { FUNCTION_INPUTS, PROGRAM_INPUTS } from "../run/options.ts";

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      `It must be a whole number ${most < Number.MAX_SAFE_INTEGER ? `from ${least} to ${most}` : `of at least ${least}`}.`,
    );
  };
}

export const seed = wholeNumber(0, 2 ** 32 - 1);

export function seconds(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a number of seconds above 0.");
}

function shard(text: string): { index: number; count: number } {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("It must be I/N, with I from 1 to N, such as 2/3.");
}

function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function targetArgument(): Argument {
  return new Argument("<target>", "what kind of program it is").choices(TARGET_NAMES);
}

export function profileOption(): Option {
  return new Option("--profile <name>", "the mining rules (default: classic)").choices(PROFILES);
}

export function withReporters(command: Command, more = ""): Command {
  return command
    .optionsGroup("Reports:")
    .option(
      "--reporter <name[=file]>",
      `pretty (default), json, junit, tap, html${more}; repeatable`,
      repeatable,
    );
}

export function withConvention(command: Command): Command {
  return command
    .optionsGroup("How the program is run:")
    .addOption(profileOption())
    .option("--timeout <seconds>", "time for one case (default: 10; 600 for a robot)", seconds)
    .addOption(
      new Option(
        "--input <form>",
        "how a solver (default: stdin) or a function (default: string) takes its grid",
      ).choices([...PROGRAM_INPUTS, ...FUNCTION_INPUTS]),
    )
    .option("--dimensions", "pass the width and the height too")
    .option("--alphabet <chars>", "the characters that stand for .@$# (rogue) or .01234567 (bricks)")
    .option("--no-final-newline", "leave the newline off the grid's last row")
    .option("--function <file:name>", "call a JavaScript or Python function; COMMAND is its interpreter")
    .option("--batch", 'keep one process: a line {"input": ...} in, a line {"output": ...} out');
}

export function withCases(command: Command, defaults: { seed: string; runs: string }): Command {
  return command
    .optionsGroup("Which cases run:")
    .option("--seed <n>", `decides the generated cases (default: ${defaults.seed})`, seed)
    .option("--runs <n>", `how many cases to generate (default: ${defaults.runs})`, wholeNumber(0))
    .option("--run <glob>", "only these case or rule ids; repeatable", repeatable)
    .option("--skip <glob>", "not these case or rule ids; repeatable", repeatable)
    .option("--jobs <n>", "cases at once (default: the cores)", wholeNumber(1, 1024))
    .option("--bail", "stop at the first failure")
    .option(
      "--shrink-runs <n>",
      "most runs to shrink one failure (default: 600; 150 for a controller)",
      wholeNumber(0),
    )
    .option("--save-dir <dir>", "where failures are saved (default: .gridassay)");
}

export function withContinuousIntegration(command: Command): Command {
  return command
    .optionsGroup("For CI:")
    .option("--shard <i/n>", "run one stable slice of the cases", shard)
    .option("--known-failing <file>", "these cases may fail; one that passes fails the run")
    .option("--write-known-failing <file>", "list the cases that fail now");
}

export function withMines(command: Command): Command {
  return command
    .optionsGroup("For robots:")
    .addOption(new Option("--full", "play the six standard mines, 24 hours each").conflicts("mines"))
    .option("--mines <dir...>", "play these scenario folders");
}

export function withExample(command: Command, ...examples: string[]): Command {
  return command.addHelpText("after", `\nExample:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}
