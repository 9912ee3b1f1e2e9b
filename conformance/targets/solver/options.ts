import { type OptionTable, oneOf, option, SWITCH, TEXT } from "../../contract/option.ts";
import type { Options } from "../../contract/options.ts";

export const PROGRAM_INPUTS = ["stdin", "arg", "file"] as const;
export const FUNCTION_INPUTS = ["string", "lines", "matrix", "flat"] as const;
export type InputForm = (typeof PROGRAM_INPUTS)[number] | (typeof FUNCTION_INPUTS)[number];

/** How a solver is called. */
export interface SolverOptions extends Options {
  /** How it takes its grid. Default `stdin`, or `string` for a function. */
  readonly input?: InputForm;
  /** Pass the grid's width and height too. Default false. */
  readonly dimensions?: boolean;
  /** Stands for `.@$#` in rogue and for `.01234567` in bricks. */
  readonly alphabet?: string;
  /** Whether the grid's last row ends with a newline. Default true. */
  readonly finalNewline?: boolean;
  /** `FILE:NAME` of a JavaScript or Python function. */
  readonly function?: string;
  /** Keep one process for many cases, speaking JSON lines. Default false. */
  readonly batch?: boolean;
}

const CALL = { group: "program", recorded: true } as const;

export const SOLVER_OPTIONS: OptionTable<Omit<SolverOptions, keyof Options>> = {
  input: option(
    "--input <form>",
    oneOf([...PROGRAM_INPUTS, ...FUNCTION_INPUTS]),
    `how a solver (${PROGRAM_INPUTS.join(", ")}) or a function (${FUNCTION_INPUTS.join(", ")}) takes its grid`,
    CALL,
  ),
  dimensions: option("--dimensions", SWITCH, "pass the width and the height too", CALL),
  alphabet: option("--alphabet <chars>", TEXT, "stands for .@$# (rogue) or .01234567 (bricks)", CALL),
  finalNewline: option("--no-final-newline", SWITCH, "no newline after the last row", CALL),
  function: option(
    "--function <file:name>",
    TEXT,
    "call a JavaScript or Python function; COMMAND is its interpreter",
    { reads: /^.+(?=:)/s, ...CALL },
  ),
  batch: option("--batch", SWITCH, 'one process: {"input": ...} in, {"output": ...} out', CALL),
};
