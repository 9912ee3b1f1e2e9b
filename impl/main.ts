#!/usr/bin/env node
import { InputError } from "../spec/formats/input-error.ts";
import { errorCode, print, warn } from "./descriptors.ts";
import { readInput } from "./read-file.ts";

interface Subcommand {
  readonly summary: string;
  readonly load: () => Promise<{ run(args: string[]): Promise<number> }>;
}

const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  rogue: { summary: "count the gold that the rogue can collect", load: () => import("./rogue/command.ts") },
  bricks: {
    summary: "cover a shape with blocks, slabs and stairs",
    load: () => import("./bricks/command.ts"),
  },
  controller: { summary: "play a mining shift with a robot", load: () => import("./controller/command.ts") },
  robot: { summary: "a robot for the mining game", load: () => import("./robot/command.ts") },
};

const EXIT_UNUSABLE = 2;

function usage(): string {
  const commands = Object.entries(SUBCOMMANDS).map(([name, { summary }]) => `  ${name.padEnd(12)}${summary}`);
  return `Usage: gridassay-ref COMMAND [options]

The reference programs of gridassay.

Commands:
${commands.join("\n")}

Options:
  -h, --help     show this help; after a command, that command's help
  -V, --version  show the version

Example:
  printf '@..\\n.$.\\n' | gridassay-ref rogue
`;
}

function version(): string {
  const { fileURLToPath } = process.getBuiltinModule("node:url");
  const manifest = fileURLToPath(new URL("../../package.json", import.meta.url));
  return JSON.parse(readInput(manifest).toString()).version;
}

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === "--help" || name === "-h" || name === "help") {
    if (args[0] !== undefined && Object.hasOwn(SUBCOMMANDS, args[0])) return dispatch([args[0], "--help"]);
    print(usage());
    return 0;
  }
  if (name === "--version" || name === "-V") {
    print(`${version()}\n`);
    return 0;
  }
  const subcommand = name !== undefined && Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  if (subcommand) return (await subcommand.load()).run(args);
  warn(`${name === undefined ? "no command given" : `unknown command "${name}"`}\n\n${usage().trimEnd()}`);
  return EXIT_UNUSABLE;
}

function exitCodeAfter(error: unknown): number {
  // The reader has gone, as `head` does once it has seen enough.
  if (errorCode(error) === "EPIPE") return 0;
  const expected = error instanceof InputError || errorCode(error)?.startsWith("ERR_PARSE_ARGS");
  warn(expected ? (error as Error).message : `internal error: ${error}`);
  return EXIT_UNUSABLE;
}

process.on("uncaughtException", (error) => process.exit(exitCodeAfter(error)));
process.exitCode = await dispatch(process.argv.slice(2)).catch(exitCodeAfter);
