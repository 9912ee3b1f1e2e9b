import { randomInt } from "node:crypto";
import type { Command } from "commander";
import { InputError } from "../../spec/formats/input-error.ts";
import type { Comparison, Report, TargetName } from "../report/report.ts";
import { outletsOf, publish } from "../reporters/outlets.ts";
import { ProgressLine } from "../reporters/progress.ts";
import type { FuzzOptions } from "../run/options.ts";
import { EXIT } from "./exit.ts";
import {
  seconds,
  targetArgument,
  withCases,
  withContinuousIntegration,
  withConvention,
  withExample,
  withMines,
  withReporters,
} from "./flags.ts";

interface Flags extends FuzzOptions {
  readonly reporter?: string[];
  readonly writeKnownFailing?: string;
}

/** What the whole command line gives to each command. */
export interface Invocation {
  /** The words after `--`. */
  readonly command: readonly string[] | undefined;
  /** Makes Ctrl-C end the run in good order. */
  interruptible(): AbortSignal;
}

type Work = (options: FuzzOptions, progress: ProgressLine) => Promise<Report | Comparison>;

/** Does the work, publishes its result, and sets the exit status by it. */
async function conduct(
  flags: Flags,
  invocation: Invocation,
  use: { inputs: string[]; comparing?: boolean },
  work: Work,
): Promise<Report | Comparison> {
  const { reporter = [], writeKnownFailing: _list, finalNewline, ...rest } = flags;
  const inputs = [
    ...use.inputs,
    ...(invocation.command ?? []),
    flags.knownFailing,
    flags.function?.replace(/:[^:]*$/, ""),
  ];
  const outlets = outletsOf(reporter, { ...use, inputs: inputs.filter((input) => input !== undefined) });
  const signal = invocation.interruptible();
  const progress = new ProgressLine();
  const options = {
    ...rest,
    ...(finalNewline === false && { finalNewline }),
    command: invocation.command,
    signal,
  };
  const result = await work(options, progress).finally(() => progress.clear());
  await publish(result, outlets);
  const conforms = ("programs" in result ? result.programs : [result]).every((report) => report.conforms);
  process.exitCode = signal.aborted ? EXIT.interrupted : conforms ? EXIT.conforms : EXIT.fails;
  return result;
}

async function runAndReport(
  target: TargetName,
  mode: "check" | "fuzz",
  flags: Flags,
  invocation: Invocation,
): Promise<void> {
  const list = flags.writeKnownFailing;
  const writeList = list && (await import("../cases/known-failing.ts")).knownFailingWriter(list);
  const report = (await conduct(flags, invocation, { inputs: [] }, async (options, progress) => {
    const { runTarget } = await import("../run/run.ts");
    const label = mode === "fuzz" ? `${target}, seed ${options.seed}` : target;
    return runTarget(target, mode, { ...options, onProgress: (state) => progress.show(label, state) });
  })) as Report;
  if (!writeList) return;
  if (report.stopped)
    process.stderr.write(`gridassay: ${list} was not written, since not every case was run\n`);
  else writeList(report);
}

function addCheck(program: Command, invocation: Invocation): void {
  const check = program
    .command("check")
    .description("run the golden cases, then a short seeded round of generated ones");
  check.usage("<target> [options] [-- COMMAND...]").addArgument(targetArgument());
  withReporters(
    withMines(
      withContinuousIntegration(
        withCases(withConvention(check), { seed: "1", runs: "200; 30 for a controller" }),
      ),
    ),
  );
  withExample(
    check,
    "gridassay check rogue -- python3 solver.py",
    "gridassay check controller --profile strict -- ./controller",
  );
  check.action((target: TargetName, flags: Flags) => runAndReport(target, "check", flags, invocation));
}

function addFuzz(program: Command, invocation: Invocation): void {
  const fuzz = program.command("fuzz").description("run generated cases only");
  fuzz.usage("<target> [options] [-- COMMAND...]").addArgument(targetArgument());
  withCases(withConvention(fuzz), { seed: "drawn, and printed", runs: "1000" })
    .option("--time <seconds>", "go on for this long", seconds)
    .option("--exhaustive", "go through all small inputs, the smallest first");
  withExample(withReporters(withContinuousIntegration(fuzz)), "gridassay fuzz bricks --time 60 -- ./solver");
  fuzz.action((target: TargetName, flags: Flags) => {
    if (flags.shard && flags.seed === undefined && !flags.exhaustive) {
      throw new InputError("--shard", "the shards of a fuzz run need one --seed between them");
    }
    const seed = flags.seed ?? (flags.exhaustive ? 1 : randomInt(2 ** 31));
    return runAndReport(target, "fuzz", { ...flags, seed }, invocation);
  });
}

function addCompare(program: Command, invocation: Invocation): void {
  const compare = program.command("compare").description("check many programs on the same cases");
  compare.addArgument(targetArgument()).argument("<programs.json>", '{"name": ["python3", "a.py"], ...}');
  withMines(withCases(withConvention(compare), { seed: "1", runs: "200; 30 for a controller" }));
  compare.optionsGroup("For robots:").option("--quick", "play three small mines, not the standard six");
  withExample(
    withReporters(compare, ", markdown"),
    "gridassay compare rogue programs.json --reporter html=class.html",
  );
  compare.action(
    async (target: TargetName, path: string, { quick, ...flags }: Flags & { quick?: boolean }) => {
      const full = flags.full ?? (target === "robot" && !quick && !flags.mines ? true : undefined);
      await conduct(
        { ...flags, full },
        invocation,
        { inputs: [path], comparing: true },
        async (options, progress) =>
          (await import("../run/compare.ts")).compare(target, path, options, (name, state) =>
            progress.show(name, state),
          ),
      );
    },
  );
}

function addReplay(program: Command, invocation: Invocation): void {
  const replay = program.command("replay").description("run one saved failure again");
  replay.usage("<file> [options] [-- COMMAND...]").argument("<file>", "as a report names it");
  withExample(
    withReporters(withConvention(replay)),
    "gridassay replay .gridassay/rogue-3f2a9c41d07b.json -- python3 solver.py",
  );
  replay.action(async (path: string, flags: Flags) => {
    await conduct(flags, invocation, { inputs: [path] }, async (options) =>
      (await import("../run/replay.ts")).replay(path, options),
    );
  });
}

function addMerge(program: Command, invocation: Invocation): void {
  const merge = program
    .command("merge")
    .description("join the JSON reports of all shards of a run")
    .argument("<report.json...>");
  withExample(withReporters(merge), "gridassay merge shard-*.json --reporter junit=report.xml");
  merge.action(async (paths: string[], flags: Flags) => {
    await conduct(flags, invocation, { inputs: paths }, async () =>
      (await import("../report/merge.ts")).mergeReports(paths),
    );
  });
}

/** The commands that end in a report. */
export function addRunCommands(program: Command, invocation: Invocation): void {
  for (const add of [addCheck, addFuzz, addCompare, addReplay, addMerge]) add(program, invocation);
}
