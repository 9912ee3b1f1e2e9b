/** Runs in the user's JavaScript interpreter: loads FILE, and calls its function once for each line of input. */
import { closeSync, fstatSync, openSync, readFileSync } from "node:fs";
import { Socket } from "node:net";
import { devNull } from "node:os";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { loadFunction, READS_INPUT } from "./load.ts";
import { describeError, plain } from "./values.ts";

const [file = "", name = "", marker = ""] = process.argv.splice(2);
const write = process.stdout.write.bind(process.stdout);
// The function shares the global scope, and may well use these names.
const { parse, stringify } = JSON;

/** How long a file that is a program too gets to deal with its empty input. */
const SETTLING_MILLISECONDS = 50;

function reply(message: { value?: unknown; error?: string }): void {
  write(`${marker}${stringify(message)}\n`);
}

const describe = (error: unknown): string => describeError(error, (frame) => frame.includes(file));

/** Leaves the function an empty stdin, so that it can neither swallow a request nor wait for one. */
function takeStdin(): NodeJS.ReadableStream {
  if (!process.versions.uv || "bun" in process.versions || !fstatSync(0).isFIFO()) return process.stdin;
  try {
    const fd = openSync("/dev/stdin", "r");
    closeSync(0);
    openSync(devNull, "r");
    return new Socket({ fd, writable: false });
  } catch {
    return process.stdin;
  }
}

async function serve(): Promise<void> {
  const input = takeStdin();
  const source = readFileSync(file, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
  const ignore = (): void => {};
  if (READS_INPUT.test(source)) process.on("uncaughtException", ignore);
  const solve = await loadFunction(file, source, name);
  if (READS_INPUT.test(source)) await setTimeout(SETTLING_MILLISECONDS);
  process.off("uncaughtException", ignore);
  reply({});
  for await (const line of createInterface({ input })) {
    try {
      let value = solve;
      for (const values of parse(line)) value = await (value as (...values: unknown[]) => unknown)(...values);
      reply({ value: plain(value, 1000 + 4 * line.length) });
    } catch (error) {
      reply({ error: describe(error) });
    }
  }
}

serve().catch((error: unknown) => reply({ error: describe(error) }));
