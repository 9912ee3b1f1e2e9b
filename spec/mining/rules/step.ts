import { sketch, widthOf } from "../../grid.ts";
import { STRICT } from "../profiles.ts";
import { colourOf, PAINT } from "../scenarios/picture.ts";
import { filled } from "../scenarios/scene.ts";
import { BORDER_COLOUR, HEADINGS } from "../world.ts";
import {
  close,
  example,
  forEveryScenario,
  forEveryStep,
  type MiningRule,
  sameState,
  shiftAfter,
  solid,
  turnsOf,
} from "./example.ts";

const TWO_SEAMS = {
  size: 3,
  rows: sketch("...../...../...../...../xxxxx/yyyyy/....."),
  rocks: [
    ["x", 1, 0],
    ["y", 10, 0],
  ],
} as const;
const UNDER_ORE = {
  at: [1, 3],
  facing: "up",
  rows: sketch(".../.4./.../.../.../..."),
  say: "move 1; direction down; move 1; direction up; move 1",
} as const;
const KEEN = { items: [["cutter", 0, 200]], say: "buy cutter; move 1" } as const;

/** What happens in one step from centre p to centre q, in this order. */
export const STEP_RULES: readonly MiningRule[] = [
  {
    id: "mining.bounds",
    statement:
      "A step is the error `Bounds exceeded` if the square of radius r around the new centre would leave the " +
      "image. Otherwise it is `Mining outside of bounds` if the cut line would leave it, on any side. Neither " +
      "takes time. Under strict the cut line lies within that square, so only the first can happen.",
    examples: [
      example(
        "body-leaves",
        { at: [0, 2], facing: "left", say: "move 1" },
        { result: "Error: Bounds exceeded at clock 1000" },
      ),
      example(
        "cut-line-leaves",
        { facing: "up", say: "move 5" },
        { result: "Error: Mining outside of bounds at clock 999" },
        "classic",
      ),
      example(
        "body-leaves-later",
        { facing: "up", say: "move 5" },
        { result: "Error: Bounds exceeded at clock 998" },
        "strict",
      ),
    ],
    property: forEveryStep(({ before, pixels }, { mine, config }) => {
      const width = widthOf(mine.rows);
      const isNear = (pixel: number): boolean =>
        Math.max(Math.abs((pixel % width) - before.x), Math.abs(Math.floor(pixel / width) - before.y)) <=
        (config.ROBOTSIZE >> 1) + 2;
      return pixels.every((pixel) => pixel >= 0 && pixel < width * mine.rows.length && isNear(pixel));
    }),
  },
  {
    id: "mining.cut-line",
    statement:
      "A step cuts a line of 2r + 1 pixels across its direction. The middle of the line lies r + 1 pixels beyond " +
      "the new centre under classic, and r pixels beyond it under strict.",
    examples: [
      example(
        "one-line-ahead",
        { ...TWO_SEAMS, say: "move 1" },
        { status: "999 30 99 100 2 3 down" },
        "classic",
      ),
      example(
        "the-line-entered",
        { ...TWO_SEAMS, say: "move 1" },
        { status: "999 3 99 100 2 3 down" },
        "strict",
      ),
    ],
    property: forEveryStep(({ before, pixels }, { mine, config }) => {
      const width = widthOf(mine.rows);
      const sideways = (pixel: number): number =>
        HEADINGS[before.direction].x === 0
          ? (pixel % width) - before.x
          : Math.floor(pixel / width) - before.y;
      const radius = config.ROBOTSIZE >> 1;
      return (
        pixels.length === 2 * radius + 1 && pixels.every((pixel, index) => sideways(pixel) === index - radius)
      );
    }),
  },
  {
    id: "mining.minerals",
    statement:
      "A pixel is the mineral with exactly its red, green and blue; alpha plays no part. A colour that is not in " +
      "the table has no hardness and no value. The work of a step is the sum of the hardness on its cut line.",
    examples: [
      example(
        "hardness-adds-up",
        { ...solid(0, 2), size: 3, say: "move 1" },
        { status: "993 0 99 99 2 3 down" },
      ),
      example(
        "transparent-ore",
        { ...solid(5, 0), palette: { x: "#c8963200" }, say: "move 1" },
        { status: "999 5 99 100 2 3 down" },
      ),
      example(
        "nearly-the-colour",
        { rows: filled(7, 9, "y"), palette: { y: "#c89633" }, rocks: [["x", 5, 5]], say: "move 1" },
        { status: "999 0 99 100 2 3 down" },
      ),
    ],
    property: forEveryScenario((scenario, rules) => {
      const palette = Object.fromEntries(
        Object.entries(scenario.mine.palette).map(([cell, hex]) => [cell, `${hex.slice(0, 7)}00`]),
      );
      const clear = { ...scenario, mine: { ...scenario.mine, palette } };
      return sameState(
        shiftAfter(scenario, rules, scenario.replies),
        shiftAfter(clear, rules, scenario.replies),
      );
    }),
  },
  {
    id: "mining.cut-time",
    statement:
      "Cutting takes t = work * 100 / cutter seconds, in that order and in doubles, with the cutter as it was before the step.",
    examples: [
      example("standard-cutter", { ...solid(0, 42), say: "move 1" }, { status: "957 0 99 99 2 3 down" }),
      example("cutter-twice-as-keen", { ...solid(0, 42), ...KEEN }, { status: "678 0 99 199 2 3 down" }),
    ],
    property: forEveryStep(({ before, work, time }) => close(time * before.cutter, 100 * work)),
  },
  {
    id: "mining.cutter-wear",
    statement: "The cutter loses t / 100, with t not rounded.",
    examples: [
      example("exactly-one-point", { ...solid(0, 100), say: "move 1" }, { status: "899 0 98 99 2 3 down" }),
      example("none-in-open-space", { say: "move 4" }, { status: "996 0 99 100 2 6 down" }),
    ],
    property: forEveryStep(
      ({ before, after, time }) => after.cutter <= 0.1 || close(before.cutter - after.cutter, time / 100),
    ),
  },
  {
    id: "mining.cutter-floor",
    statement: "After the wear of every step, a cutter below 0.1 is raised to 0.1.",
    examples: [
      // The first step takes 200 s and would leave -1. The second, at 0.1, takes 2000 s.
      example(
        "worn-through",
        { ...solid(0, 2), shift: 5000, items: [["cutter", 0, 1]], say: "buy cutter; move 2" },
        { status: "2498 0 60 0 2 4 down" },
      ),
    ],
    property: forEveryStep(({ after }) => after.cutter >= 0.1),
  },
  {
    id: "mining.time-rounding",
    statement:
      "Each step takes 1 + trunc(t + 0.5) seconds off the clock. So t is rounded step by step, and halves go up.",
    examples: [
      example("four-and-a-half", { ...solid(0, 9), ...KEEN }, { status: "694 0 99 199 2 3 down" }),
      example(
        "a-quarter-each",
        { ...solid(0, 1), items: [["cutter", 0, 400]], say: "buy cutter; move 4" },
        { status: "696 0 99 399 2 6 down" },
      ),
    ],
    property: forEveryStep(({ before, after, time }) => {
      const rounded = before.clock - after.clock - 1;
      return Number.isInteger(rounded) && rounded - time <= 0.5 && time - rounded < 0.5;
    }),
  },
  {
    id: "mining.battery-drain",
    statement: "Each step takes (1 + t) / 56 from the battery, with t not rounded.",
    examples: [
      example("exactly-one-point", { ...solid(0, 55), say: "move 1" }, { status: "944 0 99 99 2 3 down" }),
    ],
    property: forEveryStep(({ before, after, time }) =>
      close(56 * (before.battery - after.battery), 1 + time),
    ),
  },
  {
    id: "mining.battery-end",
    statement:
      "If that leaves the battery at 0 or below, the shift ends normally. The step then yields no cargo, paints nothing and does not move the robot.",
    examples: [
      example(
        "exactly-zero",
        {
          rows: filled(3, 5, "x"),
          rocks: [["x", 9, 55]],
          at: [1, 1],
          items: [["battery", 0, 1]],
          say: "buy battery; move 1",
        },
        { result: "Score = 0", finalMine: filled(3, 5, "x") },
      ),
    ],
    property: forEveryStep(
      ({ before, after }) =>
        after.battery > 0 || (after.x === before.x && after.y === before.y && after.cargo === before.cargo),
    ),
  },
  {
    id: "mining.cargo",
    statement:
      "The cargo grows by the sum of the values on the cut line. A value can be negative, and so can the cargo.",
    examples: [
      example(
        "three-pixels-twice",
        { ...solid(10, 0), size: 3, say: "move 2" },
        { status: "998 60 99 100 2 4 down" },
      ),
      example("negative", { ...solid(-4, 0), say: "move 2" }, { status: "998 -8 99 100 2 4 down" }),
    ],
    property: forEveryStep(
      ({ before, after, rocks, stalled }) =>
        stalled || rocks.reduce((left, { value }) => left - value, after.cargo) === before.cargo,
    ),
  },
  {
    id: "mining.trail",
    statement:
      "The square around the old centre is painted (0,0,0). Then the square around the new one is painted " +
      "(255,160,160), with a border of (255,255,255) one pixel thick. A square reaches r pixels left and up. It " +
      "reaches r + 1 right and down under classic, and r under strict. Paint is clipped to the image, and is " +
      "later looked up like any other colour.",
    examples: [
      example(
        "twelve-by-twelve-in-small",
        { size: 3, rows: filled(6, 7, "."), say: "move 1" },
        { finalMine: sketch("....../.____./.OOOO./.OooO./.OooO./.OOOO./......") },
        "classic",
      ),
      example(
        "the-body-alone",
        { size: 3, rows: filled(6, 7, "."), say: "move 1" },
        { finalMine: sketch("....../.___../.OOO../.OoO../.OOO../....../......") },
        "strict",
      ),
      // Going up, the line that was cut last is not painted, so the same pixel pays 500 twice.
      example("ore-pays-again", UNDER_ORE, { status: "925 1000 98 99 1 2 up" }, "classic"),
      example("ore-pays-once", { ...UNDER_ORE, at: [1, 2] }, { status: "946 500 99 99 1 1 up" }, "strict"),
    ],
    property: forEveryScenario((scenario, rules) => {
      const steps = turnsOf(scenario, rules).flatMap((turn) => turn.steps.filter(({ stalled }) => !stalled));
      const { robot, mine, radius } = shiftAfter(scenario, rules, scenario.replies);
      const cornerIsWhite =
        steps.length === 0 ||
        mine.pixels[(robot.y - radius) * mine.width + robot.x - radius] === BORDER_COLOUR;
      // Under strict, no ore pays twice.
      if (
        rules !== STRICT ||
        scenario.minerals.some(({ colour }) => Object.values(PAINT).map(colourOf).includes(colour))
      ) {
        return cornerIsWhite;
      }
      const paid = steps.flatMap(({ pixels, rocks }) =>
        pixels.filter((_, index) => rocks[index]?.value !== 0),
      );
      return cornerIsWhite && new Set(paid).size === paid.length;
    }),
  },
];
