// `npm run bench:robot [-- NAME...]`: the robot against the baseline, as a Markdown table.
import { generateWorld } from "../../../spec/mining/mines/generate.ts";
import { type NamedMine, STANDARD_MINES } from "../../../spec/mining/mines/standard-set.ts";
import { type Measurement, measureShift } from "./measure.ts";

/** The robot is never tuned on these. The even ones have colours and prices of their own. */
const FRESH_SEEDS = [9001, 9002, 9003, 9004, 9005, 9006, 9007, 9008, 9009, 9010];
const TARGET_RATIO = 1.3;
const COLUMNS = [
  "mine",
  "baseline",
  "robot",
  "ratio",
  "share of ore",
  "paid twice",
  "slowest reply",
  "wall",
  "CPU",
  "memory",
];

function freshMine(seed: number): NamedMine {
  const tables = seed % 2 === 0 ? ({ colours: "shuffled", prices: "varied" } as const) : {};
  return { name: `seed-${seed}`, world: () => generateWorld({ seed, ...tables }) };
}

function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function scoreText({ score, error }: Measurement): string {
  return error ?? score.toLocaleString("en");
}

/** False if a shift ended in an error or ore paid twice. A missed target is a finding, as in `npm run bench`. */
function benchmark(mines: readonly NamedMine[]): boolean {
  printRow(COLUMNS);
  printRow(COLUMNS.map((_, column) => (column === 0 ? "---" : "--:")));
  let product = 1;
  let isClean = true;
  for (const mine of mines) {
    const world = mine.world();
    const baseline = measureShift(world, ["--baseline"]);
    const robot = measureShift(world, []);
    product *= robot.score / baseline.score;
    isClean &&= baseline.error === undefined && robot.error === undefined && robot.paidTwice === 0;
    printRow([
      mine.name,
      scoreText(baseline),
      scoreText(robot),
      (robot.score / baseline.score).toFixed(2),
      `${(100 * robot.oreShare).toFixed(0)}%`,
      String(robot.paidTwice),
      `${(1000 * robot.slowestReply).toFixed(0)} ms`,
      `${robot.wallSeconds.toFixed(0)} s`,
      `${robot.cpuSeconds.toFixed(0)} s`,
      `${(robot.peakBytes / 1e6).toFixed(0)} MB`,
    ]);
  }
  const mean = product ** (1 / mines.length);
  const result = mean >= TARGET_RATIO ? "met" : "missed";
  console.log(
    `\nGeometric mean of the ratios: ${mean.toFixed(3)}. The target of ${TARGET_RATIO} is ${result}.`,
  );
  return isClean;
}

const mines = [...STANDARD_MINES, ...FRESH_SEEDS.map(freshMine)];
const names = process.argv.slice(2);
const unknown = names.find((name) => !mines.some((mine) => mine.name === name));
if (unknown === undefined) {
  process.exitCode = benchmark(mines.filter(({ name }) => names.length === 0 || names.includes(name)))
    ? 0
    : 1;
} else {
  console.error(`no mine is called ${unknown}; there are ${mines.map(({ name }) => name).join(", ")}`);
  process.exitCode = 2;
}
