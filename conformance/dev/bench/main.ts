import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { Bench, type Command } from "./measure.ts";
import { batchRows, fuzzRows, memoryRows, startRows } from "./runner-rows.ts";
import { shiftRows } from "./shift-rows.ts";
import { solverRows, startUpRows } from "./solver-rows.ts";
import { type Row, TABLE_HEAD, tableLine } from "./table.ts";

const GROUPS: Readonly<Record<string, (bench: Bench, published: Command) => Row[]>> = {
  rogue: (bench) => solverRows(bench, "rogue"),
  bricks: (bench) => solverRows(bench, "bricks"),
  shift: shiftRows,
  fuzz: fuzzRows,
  cases: startRows,
  batch: batchRows,
  memory: memoryRows,
  "start-up": startUpRows,
};

const USAGE = `Usage: npm run bench -- [--only NAME,...] [PUBLISHED_CONTROLLER_COMMAND...]

Measures each kind of work beside its peer, and prints a Markdown table. Needs cc, c++, sh and python3.
The names are ${Object.keys(GROUPS).join(", ")}. The shift is measured only if the command is given.

Example:
  npm run bench -- --only shift,start-up python2 controller.py`;

/** A missed target is a finding, not a failure: the exit status is 2 only if something could not be measured. */
function main(args: readonly string[]): number {
  const hasOnly = args[0] === "--only";
  const names = hasOnly ? (args[1] ?? "").split(",") : Object.keys(GROUPS);
  const published = args.slice(hasOnly ? 2 : 0);
  if (published[0]?.startsWith("-") || !names.every((name) => Object.hasOwn(GROUPS, name))) {
    console.error(USAGE);
    return args[0] === "--help" ? 0 : 2;
  }
  const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.platform}`;
  console.log(`${machine}, Node ${process.version}. Times are medians, of whole processes.\n\n${TABLE_HEAD}`);
  let status = 0;
  for (const name of names) {
    if (name === "shift" && published.length === 0)
      console.error("shift: left out, with no published controller");
    else if (!printGroup(name, published)) status = 2;
  }
  return status;
}

function printGroup(name: string, published: Command): boolean {
  const folder = mkdtempSync(join(tmpdir(), "gridassay-bench-"));
  try {
    for (const row of GROUPS[name]?.(new Bench(folder), published) ?? []) console.log(tableLine(row));
    return true;
  } catch (error) {
    console.error(`${name}: ${(error as Error).message}`);
    return false;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

process.exitCode = main(process.argv.slice(2));
