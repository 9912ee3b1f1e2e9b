import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { loadTarget } from "../../targets/index.ts";
import { tryMutants } from "./measure.ts";
import { longSuite, plainSuite } from "./suites.ts";

const USAGE = `Usage: npm run mutation -- [--sample N] (rogue | bricks) FILE...

How many mutants of right C or C++ solvers a plain check fails. A mutant that it passes
gets a long test, and is a gap if it fails that. N is for each file (default: 100).`;

async function measure(
  game: string,
  files: readonly string[],
  sample: number,
  folder: string,
): Promise<boolean> {
  const target = await loadTarget(game);
  const suites = [await plainSuite(target, folder), await longSuite(target, folder)];
  let hasGap = false;
  for (const file of files) {
    const tally = { caught: 0, gaps: 0, "not shown wrong": 0 };
    for await (const { change, failed } of tryMutants(file, sample, suites, folder)) {
      tally[failed ? (failed.suite === 0 ? "caught" : "gaps") : "not shown wrong"]++;
      if (failed?.suite !== 0)
        console.log(`  ${change}: ${failed ? `GAP, fails ${failed.id}` : "passes all"}`);
    }
    console.log(
      `${basename(file)}: ${Object.entries(tally)
        .map(([what, count]) => `${count} ${what}`)
        .join(", ")}`,
    );
    hasGap ||= tally.gaps > 0;
  }
  return hasGap;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sample: { type: "string", default: "100" } },
});
const [game, ...files] = positionals;
if ((game !== "rogue" && game !== "bricks") || files.length === 0 || !/^[1-9]\d*$/.test(values.sample)) {
  console.error(USAGE);
  process.exitCode = 2;
} else {
  const folder = mkdtempSync(join(tmpdir(), "gridassay-mutation-"));
  try {
    process.exitCode = Number(await measure(game, files, Number(values.sample), folder));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
