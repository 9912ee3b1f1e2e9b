import type { Profile } from "../../spec/mining/world.ts";

export const PROGRAM_INPUTS = ["stdin", "arg", "file"] as const;
export const FUNCTION_INPUTS = ["string", "lines", "matrix", "flat"] as const;
export type InputForm = (typeof PROGRAM_INPUTS)[number] | (typeof FUNCTION_INPUTS)[number];

/** How the program under test is called. */
export interface Convention {
  /** The program and its arguments, or a function's interpreter. Default: the reference. */
  readonly command?: readonly string[];
  /** The mining rules. Default `classic`. */
  readonly profile?: Profile;
  /** Seconds for one case. Default 10, or 600 for a robot's shift. */
  readonly timeout?: number;
  /** How a solver takes its grid. Default `stdin`, or `string` for a function. */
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

export interface Progress {
  readonly done: number;
  readonly failed: number;
  /** Absent if the run has no set end. */
  readonly total?: number;
}

export interface CheckOptions extends Convention {
  /** Decides the generated cases. Default 1. */
  readonly seed?: number;
  /** How many generated cases. Default: 200 for a solver and 30 for a controller. */
  readonly runs?: number;
  /** Cases run at once. Default: the number of cores. */
  readonly jobs?: number;
  /** Stop at the first failure. Default false. */
  readonly bail?: boolean;
  /** Globs of case or rule ids to run, and to leave out. Default: run all. */
  readonly run?: readonly string[];
  readonly skip?: readonly string[];
  /** The file that lists cases which may fail. */
  readonly knownFailing?: string;
  /** Run slice `index` of `count`, counting from 1. */
  readonly shard?: { readonly index: number; readonly count: number };
  /** Most runs spent on shrinking one failure; 0 for none. Default: 600 for a solver and 150 for a controller. */
  readonly shrinkRuns?: number;
  /** Where failures are saved for `replay`. Default `.gridassay`. */
  readonly saveDir?: string;
  /** For a robot: play the six standard mines for 24 hours each. Default false. */
  readonly full?: boolean;
  /** For a robot: scenario folders to play instead. */
  readonly mines?: readonly string[];
  /** Ends the run early, with a report of what had finished. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface FuzzOptions extends CheckOptions {
  readonly time?: number;
  readonly exhaustive?: boolean;
}

type Flag = readonly [name: string, value: string | number | boolean | readonly string[] | undefined];

function spell(flags: readonly Flag[]): string[] {
  return flags.flatMap(([name, value]) => {
    if (typeof value === "object") return value.flatMap((item) => [name, item]);
    if (typeof value === "boolean") return value ? [name] : [];
    return value === undefined ? [] : [name, String(value)];
  });
}

/** The command-line flags that call the program in the same way again. */
export function conventionFlags(convention: Convention): string[] {
  return spell([
    ["--timeout", convention.timeout],
    ["--input", convention.input],
    ["--dimensions", convention.dimensions],
    ["--alphabet", convention.alphabet],
    ["--no-final-newline", convention.finalNewline === false],
    ["--function", convention.function],
    ["--batch", convention.batch],
  ]);
}

/** The flags that decide which cases a run has, and what their results mean. */
export function selectionFlags(options: FuzzOptions): string[] {
  return spell([
    ["--runs", options.runs],
    ["--time", options.time],
    ["--exhaustive", options.exhaustive],
    ["--run", options.run],
    ["--skip", options.skip],
    ["--known-failing", options.knownFailing],
    ["--full", options.full],
    ["--mines", options.mines],
  ]);
}
