import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { worldFiles } from "../../../spec/mining/files/folder.ts";
import { generateWorld } from "../../../spec/mining/mines/generate.ts";
import { type Bench, type Command, REFERENCE } from "./measure.ts";
import { duration, type Row } from "./table.ts";

const STEPS_IN_A_MOVE = 25;
const CROSSINGS = 160;

/** Answers each status with the next line of its route. */
const ROBOT: Command = [
  "sh",
  "-c",
  'while read -r status && [ "$status" != endshift ] && read -r line <&3; do echo "$line"; done 3<route.txt',
];

export function shiftRows(bench: Bench, published: Command): Row[] {
  writeScenario(bench.folder);
  const ours = [...REFERENCE, "controller", ...ROBOT];
  const peer = [...published.map((word) => movedTo(bench.folder, word)), ...ROBOT];
  const scoreOf = (command: Command): string | undefined => /^Score = .*/m.exec(bench.output(command))?.[0];
  const score = scoreOf(ours);
  if (score === undefined || score !== scoreOf(peer))
    throw new Error("the controllers give different results");
  const [ourTime, peerTime] = bench.medianSeconds([ours, peer], 5);
  return [
    {
      work: `a shift of 80,000 steps in moves of ${STEPS_IN_A_MOVE}, 540 x 1000: speed`,
      ours: duration(ourTime),
      peer: `the published controller: ${duration(peerTime)}`,
      ratio: peerTime / ourTime,
      target: ["at least", 6],
    },
  ];
}

/** So many steps fit in a day only if they cut little: the robot crosses the surface, then digs until time is up. */
function writeScenario(folder: string): void {
  const world = generateWorld({ seed: 1, width: 540, height: 1000, startX: 20, shafts: 0 });
  const files = worldFiles({
    ...world,
    config: { ...world.config, INITTIME: 0, TIMELIMIT: 10 },
    equipment: [...world.equipment, { name: "free_battery", cost: 0, initial: 2000 }],
  });
  const going = (direction: string, steps: number): string =>
    `direction ${direction}\n${`move ${STEPS_IN_A_MOVE}\n`.repeat(steps / STEPS_IN_A_MOVE)}`;
  const crossings = (going("right", 500) + going("left", 500)).repeat(CROSSINGS / 2);
  files.set("route.txt", `buy free_battery\n${crossings}${going("down", 900)}`);
  for (const [name, content] of files) writeFileSync(join(folder, name), content);
}

/** A word of the user's command, made to work in the scratch folder. Python imports `cfg` from beside a script. */
function movedTo(folder: string, word: string): string {
  // npm runs scripts in the package's root, and tells them where the user was.
  const path = resolve(process.env.INIT_CWD ?? ".", word);
  if (!existsSync(path)) return word;
  if (!word.endsWith(".py")) return path;
  copyFileSync(path, join(folder, basename(word)));
  return join(folder, basename(word));
}
