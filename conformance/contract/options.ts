import { LIST, type OptionTable, SECONDS, SWITCH, TEXT, type ValueKind, wholeNumber } from "./option.ts";

export interface Progress {
  readonly done: number;
  readonly failed: number;
  /** Absent if the run has no set end. */
  readonly total?: number;
}

/** The options of every target. Where no default is given here, the target has its own. */
export interface Options {
  /** The program and its arguments, or a function's interpreter. Default: the reference. */
  readonly command?: readonly string[];
  /** Seconds for one case. */
  readonly timeout?: number;
  /** Decides the generated cases. Default 1. */
  readonly seed?: number;
  /** How many cases to generate. */
  readonly runs?: number;
  /** In fuzzing: go on for this many seconds. */
  readonly time?: number;
  /** In fuzzing: go through all small inputs, the smallest first. Default false. */
  readonly exhaustive?: boolean;
  /** Globs of case or rule ids to run, and to leave out. Default: run all. */
  readonly run?: readonly string[];
  readonly skip?: readonly string[];
  /** Cases run at once. Default: the number of cores. */
  readonly jobs?: number;
  /** Stop at the first failure. Default false. */
  readonly bail?: boolean;
  /** Most runs spent on shrinking one failure; 0 for none. */
  readonly shrinkRuns?: number;
  /** Where failures are saved for `replay`. Default `.gridassay`. */
  readonly saveDir?: string;
  /** Run slice `index` of `count`, counting from 1. */
  readonly shard?: { readonly index: number; readonly count: number };
  /** The file that lists cases which may fail. */
  readonly knownFailing?: string;
  /** Ends the run early, with a report of what had finished. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export const DEFAULT_SEED = 1;
export const FUZZ_RUNS = 1000;

const SHARD: ValueKind = {
  wanted: "I/N, with I from 1 to N, such as 2/3",
  accepts(value) {
    const { index = 0, count = 0 } = Object(value);
    return wholeNumber(1, count).accepts(index);
  },
  parse(text) {
    const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
    return { index, count };
  },
};

const CHOOSES = { group: "cases", recorded: true } as const;
const FUZZING = { ...CHOOSES, modes: ["fuzz"] } as const;

export const OPTIONS: OptionTable<Omit<Options, "command" | "signal" | "onProgress">> = {
  timeout: {
    flag: "--timeout <seconds>",
    help: "time for one case",
    kind: SECONDS,
    group: "program",
    recorded: true,
  },
  seed: { flag: "--seed <n>", help: "decides the generated cases", kind: wholeNumber(), group: "cases" },
  runs: { flag: "--runs <n>", help: "how many cases to generate", kind: wholeNumber(0), ...CHOOSES },
  time: { flag: "--time <seconds>", help: "go on for this long", kind: SECONDS, ...FUZZING },
  exhaustive: {
    flag: "--exhaustive",
    help: "all small inputs, the smallest first",
    kind: SWITCH,
    ...FUZZING,
  },
  run: { flag: "--run <glob>", help: "only these case or rule ids; repeatable", kind: LIST, ...CHOOSES },
  skip: { flag: "--skip <glob>", help: "not these case or rule ids; repeatable", kind: LIST, ...CHOOSES },
  jobs: {
    flag: "--jobs <n>",
    help: "cases at once (default: the cores)",
    kind: wholeNumber(1, 1024),
    group: "cases",
  },
  bail: { flag: "--bail", help: "stop at the first failure", kind: SWITCH, group: "cases" },
  shrinkRuns: {
    flag: "--shrink-runs <n>",
    help: "most runs to shrink one failure",
    kind: wholeNumber(0),
    group: "cases",
  },
  saveDir: {
    flag: "--save-dir <dir>",
    help: "where failures go (default: .gridassay)",
    kind: TEXT,
    group: "cases",
  },
  shard: { flag: "--shard <i/n>", help: "run one stable slice of the cases", kind: SHARD, group: "ci" },
  knownFailing: {
    flag: "--known-failing <file>",
    help: "these cases may fail; one that passes fails the run",
    kind: TEXT,
    group: "ci",
    recorded: true,
    reads: /.+/s,
  },
};
