import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { execa } from "execa";
import { fixedDice, shuffled } from "../../../spec/random.ts";
import { packagePath } from "../../system/package.ts";
import { mutantsOf } from "./mutants.ts";
import type { Suite } from "./suites.ts";

export interface Outcome {
  readonly change: string;
  /** The first case that the mutant fails, and the place of its suite in the list. */
  readonly failed?: { readonly suite: number; readonly id: string };
}

async function firstFailure(program: string, suites: readonly Suite[]): Promise<Outcome["failed"]> {
  for (const [suite, { file, ids, isRight }] of suites.entries()) {
    const subprocess = execa(program, {
      env: { INPUTS: file },
      buffer: false,
      stderr: "ignore",
      reject: false,
    });
    let index = 0;
    for await (const line of subprocess) {
      if (line.startsWith("-") || !isRight(index, line.slice(1).replaceAll("/", "\n"))) {
        subprocess.kill();
        return { suite, id: `${ids[index]}` };
      }
      index++;
    }
    if (index < ids.length) throw new Error(`${program} answered ${index} of ${ids.length} cases`);
  }
  return undefined;
}

/** Tries a fixed sample of the mutants of a right C or C++ solver on each suite in turn, until one fails it. */
export async function* tryMutants(
  file: string,
  sampleSize: number,
  suites: readonly Suite[],
  folder: string,
): AsyncGenerator<Outcome> {
  const [driver, program] = [join(folder, "each-input.o"), join(folder, "mutant")];
  await execa("cc", [
    "-c",
    "-O1",
    "-o",
    driver,
    packagePath("conformance", "dev", "mutation", "each-input.c"),
  ]);
  const [compiler, language] = extname(file) === ".c" ? ["cc", "c"] : ["c++", "c++"];
  const compile = (source: string, reject: boolean): Promise<{ failed: boolean }> =>
    execa(compiler, ["-O1", "-w", "-o", program, driver, "-x", language, "-"], { input: source, reject });

  const original = readFileSync(file, "utf8");
  await compile(original, true);
  const fault = await firstFailure(program, suites);
  if (fault) throw new Error(`${file} fails ${fault.id} before it is changed`);

  let tried = 0;
  for (const { change, source } of shuffled(fixedDice(1), mutantsOf(original))) {
    if ((await compile(source, false)).failed) continue;
    yield { change, failed: await firstFailure(program, suites) };
    if (++tried === sampleSize) return;
  }
}
