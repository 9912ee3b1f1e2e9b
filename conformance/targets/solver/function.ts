import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { InputError } from "../../../spec/formats/input-error.ts";
import { areaOf, type Grid } from "../../../spec/grid.ts";
import { LIMITS, outputLimit } from "../../../spec/limits.ts";
import { checkCommand } from "../../system/command.ts";
import { Conversation } from "../../system/conversation.ts";
import type { Launcher } from "../../system/launcher.ts";
import { packagePath } from "../../system/package.ts";
import { readBytes } from "../../system/read.ts";
import type { GridFormat } from "./grid-format.ts";
import type { Protocol } from "./long-lived.ts";
import type { InputForm, SolverOptions } from "./options.ts";

/** Loading is no case, so a short `--timeout` does not cut it off. */
const LEAST_LOADING_SECONDS = 10;

/** Decides a function's answer from what it returned and what it printed, both in the standard alphabet. */
export type AnswerOf = (returned: string | undefined, printed: string, isFalsy: boolean) => string;

/** What a host writes after each call, and once after loading. */
interface HostReply {
  readonly value?: unknown;
  readonly error?: string;
}

function argumentOf(grid: Grid, form: InputForm, format: GridFormat): unknown {
  const rows = format.rows(grid);
  if (form === "lines") return rows;
  if (form === "matrix") return rows.map((row) => [...row]);
  return form === "flat" ? [...rows.join("")] : format.text(grid);
}

/** A returned string, number, list of lines, matrix or flat array, as a program would have printed it. */
function printedForm(value: unknown, grid: Grid, form: InputForm): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (!Array.isArray(value)) return typeof value === "object" ? JSON.stringify(value) : String(value);
  if (form === "flat" && value.length === areaOf(grid) && !value.some(Array.isArray)) {
    return value.join("").replace(new RegExp(`.{${areaOf(grid) / grid.length}}`, "g"), "$&\n");
  }
  return value.map((row) => (Array.isArray(row) ? row.join("") : String(row))).join("\n");
}

/** `--function FILE:NAME`: a host in the function's language loads it once, and calls it for each case. */
export function functionProtocol(
  options: SolverOptions,
  format: GridFormat,
  answerOf: AnswerOf,
): (launcher: Launcher) => Protocol {
  const { function: place = "", input: form = "string" } = options;
  const [, file, name] = /^(.+):([\p{L}_$][\p{L}\p{N}_$]*)$/u.exec(place) ?? [];
  if (!file || !name)
    throw new InputError("--function", `"${place}" must be FILE:NAME, such as answer.py:solve`);
  readBytes(file);
  const isPython = /\.py[23w]?$/i.test(file);
  if (!isPython && !/\.[cm]?[jt]s$/i.test(file))
    throw new InputError(file, "--function needs a .py, .js, .mjs or .cjs file");
  const interpreter = options.command?.length ? options.command : [isPython ? "python3" : process.execPath];
  checkCommand(interpreter);
  const host = isPython
    ? packagePath("conformance", "targets", "solver", "function_host.py")
    : packagePath("dist", "conformance", "targets", "solver", "function-host.js");
  // The function shares its stdout with the host, whose replies stand after a marker that it cannot guess.
  const marker = randomUUID();

  return (launcher) => ({
    async open(seconds) {
      const conversation = new Conversation(
        launcher,
        [...interpreter, host, resolve(file), name, marker],
        marker,
      );
      const heard = await conversation.ask(
        undefined,
        Math.max(seconds, LEAST_LOADING_SECONDS),
        LIMITS.outputBytes,
      );
      const error =
        "fault" in heard
          ? `${heard.fault.message} ${heard.fault.stderr}`
          : (JSON.parse(heard.line) as HostReply).error;
      if (error === undefined) return conversation;
      await conversation.end();
      throw new InputError(file, `cannot load ${name}: ${error.trim()}`);
    },

    async exchange(conversation, grid, seconds) {
      const request = JSON.stringify([argumentOf(grid, form, format), ...format.dimensions(grid)]);
      const heard = await conversation.ask(request, seconds, outputLimit(request.length));
      const answer = (value: unknown, printed: string): { answer: string } => {
        const returned = printedForm(value, grid, form);
        return {
          answer: answerOf(
            returned && format.standardise(returned),
            format.standardise(printed),
            !value || returned === "",
          ),
        };
      };
      // Printing the answer and then calling exit() is a golfer's way to return.
      if ("fault" in heard)
        return {
          response: heard.exit?.code === 0 ? answer(undefined, heard.fault.output) : heard,
          ended: true,
        };
      const { value, error }: HostReply = JSON.parse(heard.line);
      if (error === undefined) return { response: answer(value, heard.before), ended: false };
      const fault = {
        verdict: "crash",
        message: "The function threw an exception.",
        output: heard.before,
        stderr: error,
      } as const;
      return { response: { fault }, ended: false };
    },
  });
}
