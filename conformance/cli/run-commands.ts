import { randomInt } from "node:crypto";
import type { Command } from "commander";
import { InputError } from "../../spec/formats/input-error.ts";
import { GROUPS, given, LIST, type Mode } from "../contract/option.ts";
import { DEFAULT_SEED, type Options } from "../contract/options.ts";
import type { Comparison, Report } from "../contract/report.ts";
import type { Target } from "../contract/target.ts";
import { ProgressLine } from "../reporters/progress.ts";
import { destinationsOf, publish, reporterNames } from "../reporters/publish.ts";
import { ALL_OPTIONS, loadTarget, TARGETS } from "../targets/index.ts";
import type { CheckOptions, TargetName } from "../targets/names.ts";
import { EXIT } from "./exit.ts";
import { flagOf, givenFlags, targetArgument, withOptions } from "./flags.ts";

interface Flags extends CheckOptions {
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

/** Does the work, publishes its result, and sets the exit status by it. `paths` are the files that it reads. */
async function runAndPublish<Content extends Report | Comparison>(
  target: Target,
  flags: Flags,
  { command, interruptible }: Invocation,
  { paths = [], entries }: { paths?: string[]; entries?: string[] },
  work: (options: Options, progress: ProgressLine) => Promise<Content>,
): Promise<Content> {
  const read = given(ALL_OPTIONS, flags).flatMap(({ option, value }) => option.reads?.exec(`${value}`) ?? []);
  const inputs = [...paths, ...read];
  const destinations = destinationsOf(flags, { inputs, commands: [command ?? []], entries });
  const signal = interruptible();
  const progress = new ProgressLine();
  const content = await work({ ...flags, command, signal }, progress).finally(() => progress.clear());
  const isSaved = await publish(content, target, destinations);
  const reports: readonly Report[] = "programs" in content ? content.programs : [content];
  const conforms = reports.every((report) => report.conforms);
  const finished = !conforms ? EXIT.fails : isSaved ? EXIT.conforms : EXIT.cannotRun;
  process.exitCode = signal.aborted ? EXIT.interrupted : finished;
  return content;
}

async function checkOrFuzz(
  name: string,
  mode: "check" | "fuzz",
  flags: Flags,
  invocation: Invocation,
): Promise<void> {
  const list = flags.writeKnownFailing;
  const writeList = list && (await import("../engine/plan/known-failing.ts")).knownFailingWriter(list);
  const target = await loadTarget(name, flags);
  const label = mode === "fuzz" ? `${name}, seed ${flags.seed}` : name;
  const report = await runAndPublish(target, flags, invocation, {}, async (options, progress) => {
    const { runCases } = await import("../engine/run.ts");
    return (await runCases(target, mode, { ...options, onProgress: (state) => progress.show(label, state) }))
      .report;
  });
  if (!writeList) return;
  if (report.stopped)
    process.stderr.write(`gridassay: ${list} was not written, since not every case was run\n`);
  else writeList(report);
}

function fuzzSeed({ seed, shard, exhaustive }: Flags): number {
  if (shard && seed === undefined && !exhaustive)
    throw new InputError("--shard", "the shards of a fuzz run need one --seed between them");
  return seed ?? (exhaustive ? DEFAULT_SEED : randomInt(2 ** 31));
}

/** The commands that end in a report. */
export function addRunCommands(program: Command, invocation: Invocation): void {
  function add(name: Mode | "merge", description: string): Command {
    const command = program.command(name).description(description);
    if (name !== "merge") withOptions(command, name);
    if (name === "check" || name === "fuzz") {
      command
        .usage("<target> [options] [-- COMMAND...]")
        .addArgument(targetArgument())
        .optionsGroup(GROUPS.ci.title);
      command.option("--write-known-failing <file>", "list the cases that fail now");
    }
    const help = `${reporterNames(name === "compare").join(", ")} (default: pretty); repeatable`;
    return command
      .optionsGroup("Reports:")
      .addOption(flagOf({ flag: "--reporter <name[=file]>", help, kind: LIST }));
  }

  add("check", "run the golden cases, then a short seeded round of generated ones").action(
    (name, _, command) => checkOrFuzz(name, "check", givenFlags(command), invocation),
  );
  add("fuzz", "run generated cases only").action((name, _, command) => {
    const flags = givenFlags<Flags>(command);
    return checkOrFuzz(name, "fuzz", { ...flags, seed: fuzzSeed(flags) }, invocation);
  });
  add("compare", "check many programs on the same cases")
    .addArgument(targetArgument())
    .argument("<programs.json>", '{"name": ["python3", "a.py"], ...}')
    .action(async (name: TargetName, path: string, _, command) => {
      const flags: Flags = TARGETS[name].forComparing?.(givenFlags(command)) ?? givenFlags(command);
      const target = await loadTarget(name, flags);
      const { compare } = await import("../engine/compare.ts");
      await runAndPublish(target, flags, invocation, { paths: [path], entries: [] }, (options, progress) =>
        compare(target, path, options, (entry, state) => progress.show(entry, state)),
      );
    });
  add("replay", "run one saved failure again")
    .usage("<file> [options] [-- COMMAND...]")
    .argument("<file>", "as a report names it")
    .action(async (path: string, _, command) => {
      const { readSavedFailure, replay } = await import("../engine/replay.ts");
      const [saved, flags] = [readSavedFailure(path), givenFlags<Flags>(command)];
      const target = await loadTarget(saved.target, { profile: saved.profile, ...flags }, path);
      await runAndPublish(target, flags, invocation, { paths: [path] }, (options) =>
        replay(target, saved, path, options),
      );
    });
  add("merge", "join the JSON reports of all shards of a run")
    .argument("<report.json...>")
    .action(async (paths: string[], flags: Flags) => {
      const { mergeShards, readShards } = await import("../engine/report/merge.ts");
      const shards = readShards(paths);
      const [{ target: name, profile, seed }] = shards;
      const target = await loadTarget(name, { profile, seed }, paths[0]);
      await runAndPublish(target, flags, invocation, { paths }, () => mergeShards(target, shards));
    });
}
