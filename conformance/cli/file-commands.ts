import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "../../spec/formats/input-error.ts";
import { COLOURS, type MineOptions, PRICES } from "../../spec/mining/mines/options.ts";
import type { Profile } from "../../spec/mining/world.ts";
import { readBytes } from "../files/read.ts";
import { addFiles, writeAtomically } from "../files/write.ts";
import type { TargetName } from "../report/report.ts";
import { EXIT } from "./exit.ts";
import { profileOption, seed, targetArgument, wholeNumber, withExample } from "./flags.ts";

function say(line: string): void {
  process.stdout.write(`${line}\n`);
}

function addView(program: Command): void {
  const view = program
    .command("view")
    .description("turn a recorded shift into a page that plays it, and an animated image");
  view.argument("<trace>", "from gridassay-ref controller --trace");
  view
    .option("--html <file>", "write the page here")
    .option("--gif <file>", "write the animation here (default: both, beside the trace)");
  withExample(view, "gridassay view shift.json").action(
    async (path: string, flags: { html?: string; gif?: string }) => {
      const trace = (await import("../../spec/mining/files/trace.ts")).parseTrace(readBytes(path), path);
      (await import("../../spec/formats/png.ts")).decodePng(
        Buffer.from(trace.image, "base64"),
        `${path}, its image`,
      );
      const stem = path.replace(/\.json$/i, "");
      const { html, gif } = (flags.html ?? flags.gif) ? flags : { html: `${stem}.html`, gif: `${stem}.gif` };
      if ([html, gif].some((file) => file && resolve(file) === resolve(path)))
        throw new InputError(path, "the output would overwrite the trace");
      if (html) writeAtomically(html, (await import("../html/document.ts")).htmlDocument(trace));
      if (gif) writeAtomically(gif, (await import("../html/animation.ts")).animateShift(trace));
      say(`Wrote ${[html, gif].filter(Boolean).join(" and ")}.`);
    },
  );
}

function addRules(program: Command): void {
  const rules = program
    .command("rules")
    .description("read the specification")
    .argument("[topic]", "a target or a rule id");
  rules.option("--markdown", "print the manual's page");
  withExample(rules, "gridassay rules rogue.wake").action(
    async (topic: string | undefined, flags: { markdown?: boolean }) => {
      const { rulesAsMarkdown, rulesAsText } = await import("../manual/rule-pages.ts");
      process.stdout.write((flags.markdown ? rulesAsMarkdown : rulesAsText)(topic));
    },
  );
}

function addGolden(program: Command): void {
  const golden = program.command("golden").description("regenerate the golden files from the specification");
  golden.option("--check", "write nothing, and fail if they are stale");
  withExample(golden, "gridassay golden --check").action(async ({ check }: { check?: boolean }) => {
    const { goldenPath } = await import("../cases/golden-file.ts");
    for (const [name, text] of (await import("../cases/golden-sources.ts")).goldenTexts()) {
      const path = goldenPath(name);
      const isCurrent = existsSync(path) && readBytes(path).toString() === text;
      if (!isCurrent && check) process.exitCode = EXIT.fails;
      else if (!isCurrent) writeAtomically(path, text);
      say(
        `golden/${name}.json ${isCurrent ? "is up to date" : check ? 'is stale; run "gridassay golden"' : "was written"}`,
      );
    }
  });
}

function addExport(program: Command): void {
  const command = program
    .command("export")
    .description("write the golden cases as plain files, a folder for each");
  command
    .addArgument(targetArgument())
    .argument("<dir>")
    .addOption(profileOption())
    .option("--force", "replace files that differ");
  withExample(command, "gridassay export bricks cases").action(
    async (name: TargetName, folder: string, flags: { profile?: Profile; force?: boolean }) => {
      const { count, files } = await (await import("../cases/export.ts")).exportedCases(name, flags.profile);
      addFiles(folder, files, flags.force ?? false);
      say(`Wrote ${count} cases to ${folder}. ${name}.json there lists them.`);
    },
  );
}

function addMine(program: Command): void {
  const mine = program
    .command("mine")
    .description("generate a scenario for a robot: an image, the two tables and cfg.py")
    .argument("<dir>");
  const shape = [
    new Option("--seed <n>", "decides the mine (default: 1)").argParser(seed),
    new Option("--width <n>", "default: 540").argParser(wholeNumber(1)),
    new Option("--height <n>", "default: 1000").argParser(wholeNumber(1)),
    new Option("--start-x <n>", "default: the middle").argParser(wholeNumber(0)),
    new Option("--start-y <n>", "default: 28").argParser(wholeNumber(0)),
    new Option("--shafts <n>", "default: one for each 180 pixels of width").argParser(wholeNumber(0)),
    new Option("--colours <kind>", "default: standard").choices(COLOURS),
    new Option("--prices <kind>", "default: standard").choices(PRICES),
    new Option("--shift <seconds>", "default: 86400").argParser(wholeNumber(1)),
  ];
  for (const option of shape) mine.addOption(option.conflicts("standard"));
  mine
    .option("--standard <name>", "one of the six standard mines")
    .option("--force", "replace files that differ");
  type Flags = Partial<MineOptions> & { standard?: string; force?: boolean };
  withExample(mine, "gridassay mine pit --seed 7").action(
    async (folder: string, { standard, force = false, ...options }: Flags) => {
      const { STANDARD_MINES } = await import("../../spec/mining/mines/standard-set.ts");
      const chosen = STANDARD_MINES.find(({ name }) => name === standard);
      if (standard !== undefined && !chosen)
        throw new InputError(
          "--standard",
          `"${standard}" is none of ${STANDARD_MINES.map(({ name }) => name).join(", ")}`,
        );
      const world =
        chosen?.world() ??
        (await import("../../spec/mining/mines/generate.ts")).generateWorld({ seed: 1, ...options });
      addFiles(folder, (await import("../../spec/mining/files/folder.ts")).worldFiles(world), force);
      say(
        `Wrote a mine of ${world.mine.width} x ${world.mine.height} to ${folder}. To play it there: gridassay-ref controller gridassay-ref robot --sample`,
      );
    },
  );
}

/** The commands that read or write files and start no program. */
export function addFileCommands(program: Command): void {
  for (const add of [addView, addRules, addGolden, addExport, addMine]) add(program);
}
