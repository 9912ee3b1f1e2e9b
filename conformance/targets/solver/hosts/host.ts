/** Runs in the user's JavaScript interpreter: loads FILE, and calls its function once for each line of input. */
import { closeSync, fstatSync, openSync, readFileSync } from "node:fs";
import { Socket } from "node:net";
import { devNull } from "node:os";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { loadFunction, READS_INPUT } from "./load.ts";

const [file = "", name = "", marker = ""] = process.argv.splice(2);
const write = process.stdout.write.bind(process.stdout);
// The function shares the global scope, and may well use these names.
const { parse, stringify } = JSON;

/** How long a file that is a program too gets to deal with its empty input. */
const SETTLING_MILLISECONDS = 50;

function reply(message: { value?: unknown; error?: string }): void {
  write(`${marker}${stringify(message)}\n`);
}

/** The value as JSON can hold it. What is no number, text or grid becomes words, and so a wrong answer. */
function plain(value: unknown, longest: number, depth = 0): unknown {
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "symbol" || value === Infinity || value === -Infinity) return String(value);
  if (Object(value) !== value) return value;
  const object = value as Iterable<unknown>;
  if (object instanceof String || object instanceof Number) return object.valueOf();
  if (Buffer.isBuffer(object)) return object.toString("latin1");
  if (depth > 3 || !(Symbol.iterator in object) || object instanceof Set || object instanceof Map)
    return Object.prototype.toString.call(object);
  const items: unknown[] = [];
  for (const item of object) if (items.push(plain(item, longest, depth + 1)) >= longest) break;
  return items;
}

/** The error's own line, with the first lines of its stack that are in the user's file. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return typeof error === "object" ? `${plain(error, 10)}` : String(error);
  const lines = `${error.stack}`.split("\n");
  const isFrame = (line: string): boolean => /^\s+at /.test(line);
  const head = lines.filter((line) => !isFrame(line)).join("\n");
  const frames = lines.filter((line) => isFrame(line) && line.includes(file)).slice(0, 6);
  return [head.includes(error.message) ? head : `${error}`, ...frames].join("\n");
}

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
