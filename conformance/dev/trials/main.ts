/** `npm run trials [-- LIST.json [NAME_OR_TARGET...]]`: how `check` does on wrong programs that were written without sight of it. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { check } from "../../check.ts";
import type { Report } from "../../contract/report.ts";
import { columns } from "../../contract/text/layout.ts";
import { packagePath } from "../../system/package.ts";
import type { TargetName } from "../../targets/names.ts";

/** A right program with one bug patched in. */
interface WrongProgram {
  readonly name: string;
  readonly target: TargetName;
  readonly rule: string;
  readonly edits: readonly (readonly [old: string, replacement: string])[];
  /** The area of the smallest grid that shows the bug. */
  readonly smallestCells?: number;
}

const FOLDER = packagePath(".gridassay", "trials");

/** A controller spends most of a case asleep. The number of jobs does not change a report. */
const CONTROLLER_JOBS = 6;

async function tryProgram({ name, target, edits }: WrongProgram): Promise<Report> {
  let source = readFileSync(packagePath("conformance", "dev", "trials", "right", `${target}.py`), "utf8");
  for (const [old, replacement] of edits) {
    if (!source.includes(old)) throw new Error(`${name}: its edit no longer fits ${target}.py`);
    source = source.replace(old, () => replacement);
  }
  const stem = join(FOLDER, `${target}-${name}`);
  writeFileSync(`${stem}.py`, source);
  const jobs = target === "controller" ? CONTROLLER_JOBS : undefined;
  const report = await check(target, {
    command: ["python3", "-S", `${stem}.py`],
    jobs,
    saveDir: join(FOLDER, "failures"),
  });
  writeFileSync(`${stem}.json`, JSON.stringify(report));
  return report;
}

const [list = packagePath("conformance", "dev", "trials", "wrong.json"), ...wanted] = process.argv.slice(2);
const programs = (JSON.parse(readFileSync(list, "utf8")) as WrongProgram[]).filter(
  ({ name, target }) => wanted.length === 0 || wanted.includes(name) || wanted.includes(target),
);
mkdirSync(FOLDER, { recursive: true });

const results: { caught: boolean; named: boolean; small: boolean | undefined }[] = [];
for (const program of programs) {
  const { target, name, rule, smallestCells } = program;
  const { conforms, diagnosis, failures } = await tryProgram(program);
  const cells = failures[0]?.size ?? Number.POSITIVE_INFINITY;
  const named = diagnosis[0]?.rule === rule;
  results.push({ caught: !conforms, named, small: smallestCells ? cells <= 1.5 * smallestCells : undefined });
  const verdict = conforms
    ? "NOT CAUGHT"
    : named
      ? `${rule} (${diagnosis[0]?.basis})`
      : `${diagnosis[0]?.rule}, NOT ${rule}`;
  console.log(`${target} ${name}: ${verdict}${smallestCells ? `, ${cells} cells for ${smallestCells}` : ""}`);
}

const share = (label: string, outcomes: readonly (boolean | undefined)[]): string[] => [
  label,
  `${outcomes.filter(Boolean).length} of ${outcomes.filter((outcome) => outcome !== undefined).length}`,
];
const totals = [
  share(
    "caught",
    results.map(({ caught }) => caught),
  ),
  share(
    "right rule first",
    results.map(({ named }) => named),
  ),
  share(
    "within 1.5 times the smallest",
    results.map(({ small }) => small),
  ),
];
console.log(["", ...columns(totals)].join("\n"));
if (results.some(({ caught }) => !caught)) process.exitCode = 1;
