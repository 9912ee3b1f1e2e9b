import { setImmediate } from "node:timers/promises";
import { encodePng } from "../../spec/formats/png.ts";
import type { Trace } from "../../spec/mining/trace.ts";
import { print, warn } from "../descriptors.ts";
import type { Link } from "./link.ts";
import { HELP, type Options, readOptions } from "./options.ts";
import { checkOutputs, FINAL_IMAGE, snapshotName, writeOutput } from "./outputs.ts";
import { referee } from "./referee.ts";
import { withRobot } from "./robot-process.ts";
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
  await withRobot(command, config.ERRORFILE, (link) => playShift(link, scenario, options));
  return 0;
}

function addFiles(files: ReadonlyMap<string, string | Uint8Array>, origin: string): void {
  for (const [path, content] of files) writeOutput(path, content);
  if (files.size > 0) warn(`wrote ${[...files.keys()].join(", ")} from ${origin}`);
}

async function playShift(link: Link, { world, image }: Scenario, { profile, trace }: Options): Promise<void> {
  const { config, minerals, equipment } = world;
  const shift = new Shift(world, profile);
  const commands: string[] = [];
  await waitFor(config.INITTIME);
  const slowestReply = await referee(shift, {
    ask: (status) => link.ask(status, config.TIMELIMIT),
    record: (line) => {
      if (trace !== undefined) commands.push(line);
    },
    saveSnapshot: async (number) => {
      writeOutput(snapshotName(number), encodePng(shift.ground));
      // A backlog of snapshots must not keep Ctrl-C waiting.
      await setImmediate();
    },
  });

  try {
    writeOutput(FINAL_IMAGE, encodePng(shift.ground));
    if (trace === undefined) return;
    const { clock, cargo, error } = shift;
    const recorded: Trace = {
      format: "gridassay-trace",
      formatVersion: 1,
      profile,
      config,
      minerals,
      equipment,
      image: image.toString("base64"),
      commands,
      slowestReply,
      ending: { clock, cargo, error },
    };
    writeOutput(trace, `${JSON.stringify(recorded)}\n`);
  } finally {
    // A full disk must not cost the result as well.
    link.tell(shift.error === undefined ? "endshift" : "failed");
    print(`${shift.result}\n`);
  }
}
