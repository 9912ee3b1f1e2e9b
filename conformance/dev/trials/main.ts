import { parseArgs } from "node:util";
import { columns, indented } from "../../contract/text/layout.ts";
import { type Program, readBatch } from "./batch.ts";
import { caughtBy, checkProgram } from "./catching.ts";
import type { Score } from "./explaining.ts";
import { scoreReport, totalsOf } from "./explaining.ts";

const USAGE = `Usage: npm run trials -- (--catch | --explain | --right [--thorough]) [--only PATTERN] FOLDER...

How check does on batches of programs that were written without sight of it.
  --catch  which suite fails each wrong program; with --each-bug, each of its bugs alone
  --explain  whether the problems in each report are the bugs that were planted
  --right  whether each right program passes`;

const flag = { type: "boolean" } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    catch: flag,
    explain: flag,
    "each-bug": flag,
    right: flag,
    thorough: flag,
    only: { type: "string" },
  },
});
const programs = positionals
  .flatMap(readBatch)
  .filter(({ name }) => new RegExp(values.only ?? "").test(name));
const wrong = programs.filter(({ bugs }) => bugs.length > 0);

function withEachBug(program: Program): Program[] {
  const planted = program.bugs.filter(({ edits }) => edits.length > 0);
  return planted.length < 2
    ? []
    : planted.map((bug, n) => ({ ...program, name: `${program.name}-${n + 1}`, bugs: [bug] }));
}

async function tryCatching(subjects: readonly Program[]): Promise<boolean> {
  const suites: (string | undefined)[] = [];
  for (const program of subjects) {
    const caught = await caughtBy(program, "thorough");
    suites.push(caught?.suite);
    console.log(
      `${program.target} ${program.name}: ${caught ? `${caught.suite}, ${caught.failure}` : "NOT CAUGHT"}`,
    );
  }
  const plain = suites.filter((suite) => suite === "plain").length;
  console.log(
    `\nOf ${suites.length}, check catches ${plain}, and --thorough ${suites.filter(Boolean).length}.`,
  );
  return suites.every(Boolean);
}

async function tryExplaining(): Promise<void> {
  const scores: Score[] = [];
  for (const program of wrong) {
    const score = await scoreReport(program, await checkProgram(program));
    scores.push(score);
    console.log([`${program.target} ${program.name}`, ...indented(score.lines)].join("\n"));
  }
  console.log(
    [
      "",
      ...columns(Object.entries(totalsOf(scores)).map(([what, [good, all]]) => [what, `${good} of ${all}`])),
    ].join("\n"),
  );
}

async function tryRight(): Promise<boolean> {
  let allPass = true;
  for (const program of programs.filter(({ bugs }) => bugs.length === 0)) {
    const caught = await caughtBy(program, values.thorough ? "thorough" : "plain");
    allPass &&= !caught;
    console.log(`${program.target} ${program.name}: ${caught ? `FAILS, ${caught.failure}` : "passes"}`);
  }
  return allPass;
}

if (values.catch)
  process.exitCode = Number(!(await tryCatching(values["each-bug"] ? wrong.flatMap(withEachBug) : wrong)));
else if (values.explain) await tryExplaining();
else if (values.right) process.exitCode = Number(!(await tryRight()));
else console.log(USAGE);
