import { setImmediate } from "node:timers/promises";
import { encodePng } from "../../spec/formats/png.ts";
import type { Trace } from "../../spec/mining/trace.ts";
import { print, warn } from "../descriptors.ts";
import type { Link } from "./link.ts";
import { HELP, type Options, readOptions } from "./options.ts";
import { checkOutputs, FINAL_IMAGE, offerOutput, snapshotName, writeOutput } from "./outputs.ts";
import { Recorder } from "./recorder.ts";
import { referee } from "./referee.ts";
import { type Exit, withRobot } from "./robot-process.ts";
import { readScenario, type Scenario } from "./scenario.ts";
import { Shift } from "./shift.ts";
import { waitFor } from "./waiting.ts";

export async function run(args: string[]): Promise<number> {
  const options = readOptions(args);
  if (options === "help") {
    print(HELP);
    return 0;
  }
  if (options.builtInMine !== undefined) {
    const { missingFilesOf } = await import("./built-in.ts");
    addFiles(missingFilesOf(options.builtInMine), `the mine "${options.builtInMine}"`);
  }
  const scenario = await readScenario(options.overrides);
  const { config } = scenario.world;
  checkOutputs(config, options);
  addFiles(scenario.missingTables, "the standard values");
  const command = [...options.robot, config.MINEIMAGE, config.MINERALFILE, config.EQUIPMENTFILE] as const;
  const trace = await withRobot(command, config.ERRORFILE, (link, exited) =>
    playShift(link, exited, scenario, options),
  );
  // The robot is dead by now, so nothing can follow this line.
  if (options.hosted) print(`${JSON.stringify(trace)}\n`);
  return 0;
}

function addFiles(files: ReadonlyMap<string, string | Uint8Array>, origin: string): void {
  for (const [path, content] of files) writeOutput(path, content);
  if (files.size > 0) warn(`wrote ${[...files.keys()].join(", ")} from ${origin}`);
}

async function playShift(
  link: Link,
  exited: Promise<Exit>,
  scenario: Scenario,
  options: Options,
): Promise<Trace | undefined> {
  const { world } = scenario;
  const { profile, hosted, trace: traceFile } = options;
  const shift = new Shift(world, profile);
  const recorder = hosted || traceFile !== undefined ? new Recorder(link, exited, options) : undefined;
  await waitFor(world.config.INITTIME);
  const slowestReply = await referee(shift, {
    ask: (status) => link.ask(status, world.config.TIMELIMIT),
    record: (line) => recorder?.record(line),
    saveSnapshot: async (number) => {
      (hosted ? offerOutput : writeOutput)(snapshotName(number), encodePng(shift.ground));
      // A backlog of snapshots must not keep Ctrl-C waiting.
      await setImmediate();
    },
  });
  const trace = await recorder?.finish(scenario, shift, slowestReply);

  try {
    if (!hosted) writeOutput(FINAL_IMAGE, encodePng(shift.ground));
    if (traceFile !== undefined) writeOutput(traceFile, `${JSON.stringify(trace)}\n`);
    return trace;
  } finally {
    // A full disk must not cost the result as well.
    link.tell(shift.error === undefined ? "endshift" : "failed");
    print(`${shift.result}\n`);
  }
}
