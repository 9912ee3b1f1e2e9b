/** Runs in the user's JavaScript interpreter: loads FILE, and calls NAME once for each line of JSON arguments. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";

const [file = "", name = "", marker = ""] = process.argv.slice(2);
const write = process.stdout.write.bind(process.stdout);

function reply(message: { value?: unknown; error?: string }): void {
  const plain = (_key: string, value: unknown): unknown =>
    typeof value === "bigint" ? Number(value) : value;
  write(`${marker}${JSON.stringify(message, plain)}\n`);
}

/** The error with the lines of its stack that are in the user's file. */
function describe(error: unknown): string {
  const lines = error instanceof Error ? (error.stack ?? `${error}`).split("\n") : [String(error)];
  return lines
    .filter((line) => !/^\s+at /.test(line) || line.includes(file))
    .slice(0, 12)
    .join("\n");
}

/** Golfed code is a sloppy script that exports nothing, so the file is first tried as one. */
async function load(): Promise<unknown> {
  const source = readFileSync(file, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
  const lookUp =
    name === "default"
      ? "module.exports"
      : `typeof ${name} === "undefined" ? module.exports.${name} : ${name}`;
  const parameters = ["require", "module", "exports", "__filename", "__dirname"];
  let script: ReturnType<typeof compileFunction>;
  try {
    script = compileFunction(`${source}\n;return ${lookUp}`, parameters, { filename: file });
  } catch {
    return (await import(pathToFileURL(file).href))[name];
  }
  const module = { exports: {} };
  return script(createRequire(file), module, module.exports, file, dirname(file));
}

async function serve(): Promise<void> {
  const solve = await load();
  if (typeof solve !== "function") throw `the file defines or exports no function named ${name}`;
  reply({});
  for await (const line of createInterface({ input: process.stdin })) {
    try {
      reply({ value: await solve(...JSON.parse(line)) });
    } catch (error) {
      reply({ error: describe(error) });
    }
  }
}

serve().catch((error: unknown) => reply({ error: describe(error) }));
