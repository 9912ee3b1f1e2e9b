import { type OptionTable, oneOf, SWITCH, TEXT } from "../../contract/option.ts";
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
  input: {
    flag: "--input <form>",
    help: `how a solver (${PROGRAM_INPUTS.join(", ")}) or a function (${FUNCTION_INPUTS.join(", ")}) takes its grid`,
    kind: oneOf([...PROGRAM_INPUTS, ...FUNCTION_INPUTS]),
    ...CALL,
  },
  dimensions: { flag: "--dimensions", help: "pass the width and the height too", kind: SWITCH, ...CALL },
  alphabet: {
    flag: "--alphabet <chars>",
    help: "stands for .@$# (rogue) or .01234567 (bricks)",
    kind: TEXT,
    ...CALL,
  },
  finalNewline: { flag: "--no-final-newline", help: "no newline after the last row", kind: SWITCH, ...CALL },
  function: {
    flag: "--function <file:name>",
    help: "call a JavaScript or Python function; COMMAND is its interpreter",
    kind: TEXT,
    reads: /^.+(?=:)/s,
    ...CALL,
  },
  batch: {
    flag: "--batch",
    help: 'one process: {"input": ...} in, {"output": ...} out',
    kind: SWITCH,
    ...CALL,
  },
};
