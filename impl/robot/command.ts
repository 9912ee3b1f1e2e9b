import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { InputError } from "../../spec/formats/input-error.ts";
import { quote } from "../../spec/formats/text.ts";
import { STANDARD_CONFIG } from "../../spec/mining/standard.ts";
import { PROFILES } from "../../spec/mining/world.ts";
import { print } from "../descriptors.ts";
import { type Launch, readBriefing } from "./files.ts";
import { replier } from "./play.ts";
import { sampleRobot } from "./sample.ts";
import { parseStatus, type Status } from "./status.ts";
import { Thinker } from "./thinker.ts";

const HELP = `Usage: gridassay-ref robot [options] IMAGE MINERALS EQUIPMENT

A mining robot. A controller starts it, adds the three file names, and plays a shift with it over pipes.
By default it plans the whole shift first, and answers "move 0" until the plan is ready.

Options:
  --sample        play the short sample robot instead
  --baseline      play the greedy baseline of the benchmark instead
  --profile NAME  the controller's rules: classic (default) or strict
  --robot-size N  the controller's ROBOTSIZE (default ${STANDARD_CONFIG.ROBOTSIZE})
  -h, --help      show this help

Example:
  gridassay-ref controller gridassay-ref robot --sample
`;

const OPTIONS = {
  sample: { type: "boolean" },
  baseline: { type: "boolean" },
  profile: { type: "string", default: "classic" },
  "robot-size": { type: "string", default: String(STANDARD_CONFIG.ROBOTSIZE) },
  help: { type: "boolean", short: "h" },
} as const;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) {
    print(HELP);
    return 0;
  }
  if (values.sample && values.baseline) throw misuse("--sample and --baseline exclude each other");
  const launch = launchOf(positionals, values.profile, values["robot-size"]);
  if (values.sample) {
    await converse(sampleRobot(readBriefing(launch)));
    return 0;
  }
  const thinker = new Thinker({ launch, planner: values.baseline ? "baseline" : "best" });
  try {
    const shift = converse(replier((history) => thinker.plan(history)));
    // A bad file is reported even if the input ends before it has been read.
    await Promise.race([thinker.failure, shift.then(() => thinker.briefed)]);
  } finally {
    process.stdin.destroy();
    await thinker.stop();
  }
  return 0;
}

function launchOf(files: readonly string[], profileName: string, size: string): Launch {
  const [image, minerals, equipment, ...extra] = files;
  if (image === undefined || minerals === undefined || equipment === undefined || extra.length > 0) {
    throw misuse(`expected the three files IMAGE MINERALS EQUIPMENT, got ${files.length}`);
  }
  const profile = PROFILES.find((name) => name === profileName);
  if (!profile) throw misuse(`--profile must be ${PROFILES.join(" or ")}, not ${quote(profileName)}`);
  if (!/^0*[1-9]\d{0,8}$/.test(size))
    throw misuse(`--robot-size must be a whole number from 1, not ${quote(size)}`);
  return { image, minerals, equipment, profile, robotSize: Number(size) };
}

/** Answers each status, until the controller says that the shift is over or closes the pipe. */
async function converse(answer: (status: Status) => string | Promise<string>): Promise<void> {
  try {
    for await (const line of createInterface({ input: process.stdin })) {
      if (["endshift", "failed"].includes(line.trim())) return;
      const status = parseStatus(line);
      if (!status) throw new InputError("standard input", `expected a status line, got ${quote(line)}`);
      print(`${await answer(status)}\n`);
    }
  } finally {
    process.stdin.destroy();
  }
}

function misuse(cause: string): InputError {
  return new InputError("robot", `${cause}; see gridassay-ref robot --help`);
}
