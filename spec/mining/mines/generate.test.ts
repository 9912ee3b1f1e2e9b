import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../formats/input-error.ts";
import { STANDARD_CONFIG, STANDARD_EQUIPMENT, STANDARD_MINERALS } from "../standard.ts";
import { BODY_COLOUR, BORDER_COLOUR, TUNNEL_COLOUR, type World } from "../world.ts";
import { generateWorld, type MineOptions } from "./generate.ts";
import { generatedMines, quickMines, STANDARD_MINES } from "./standard-set.ts";
import { mineWarnings } from "./warnings.ts";

const SMALL = { width: 100, height: 140 };

/** For each pixel, its row in the mineral table, or -1. */
function rowsOf({ mine, minerals }: World): Int32Array {
  const rows = new Map(minerals.map(({ colour }, row) => [colour, row]));
  return new Int32Array(mine.pixels).map((colour) => rows.get(colour) ?? -1);
}

const same = (a: ArrayLike<number> & Iterable<number>, b: ArrayLike<number>) =>
  [...a].every((item, at) => item === b[at]);

test("by default a mine has the challenge's settings and tables", () => {
  const { config, minerals, equipment, mine } = generateWorld({ seed: 1 });
  expect([config, minerals, equipment]).toEqual([STANDARD_CONFIG, STANDARD_MINERALS, STANDARD_EQUIPMENT]);
  expect([mine.width, mine.height]).toEqual([540, 1000]);
});

test("rock hardens with depth, and richer ore is rarer and lies deeper", () => {
  const world = generateWorld({ seed: 2 });
  const rows = rowsOf(world);
  const hardness = [0, 1, 2, 3].map((quarter) =>
    rows
      .subarray((quarter * rows.length) / 4, ((quarter + 1) * rows.length) / 4)
      .reduce((sum, row) => sum + (world.minerals[row]?.hardness ?? 0), 0),
  );
  const ores = [6, 7, 8, 9].map((ore) => rows.map((row, at) => (row === ore ? at : 0)).filter(Boolean));
  const depths = ores.map((places) => places[places.length >> 1] as number);
  const scarcity = ores.map((places) => -places.length);
  for (const rising of [hardness, depths, scarcity]) expect(rising).toEqual(rising.toSorted((a, b) => a - b));
});

test("the seed alone decides the picture", () => {
  const pixels = (seed: number) => generateWorld({ seed, ...SMALL }).mine.pixels;
  expect(same(pixels(5), pixels(5))).toBe(true);
  expect(same(pixels(5), pixels(6))).toBe(false);
  expect(same(pixels(5), pixels(5 + 2 ** 32))).toBe(false);
});

test("other colours and prices keep the layout, the open start, and usable tables", () => {
  const property = fc.property(
    fc.integer(),
    fc.integer({ min: 7, max: 92 }),
    fc.integer({ min: 7, max: 60 }),
    (seed, startX, startY) => {
      const options = { seed, startX, startY, shafts: 1, ...SMALL };
      const world = generateWorld({ ...options, colours: "shuffled", prices: "varied" });
      const rows = rowsOf(world);
      expect(same(rows, rowsOf(generateWorld(options)))).toBe(true);
      expect(rows.subarray(0, (startY + 7) * SMALL.width).every((row) => row === -1)).toBe(true);
      const colours = world.minerals.map(({ colour }) => colour);
      expect(new Set([...colours, TUNNEL_COLOUR, BODY_COLOUR, BORDER_COLOUR]).size).toBe(13);
      expect(world.minerals.filter(({ value }) => value > 0)).toHaveLength(4);
      expect(world.equipment).not.toEqual(STANDARD_EQUIPMENT);
      for (const kind of ["cutter", "battery"])
        expect(world.equipment.filter(({ name }) => name.includes(kind))).toHaveLength(4);
    },
  );
  fc.assert(property, { numRuns: 20 });
});

test.each([0, 1, 3])("%i shafts open as many gaps below the surface", (shafts) => {
  const rows = rowsOf(generateWorld({ seed: 3, width: 300, height: 400, shafts })).subarray(
    55 * 300,
    56 * 300,
  );
  expect(rows.filter((row, x) => row === -1 && rows[x - 1] !== -1)).toHaveLength(shafts);
});

test.each([
  [{ seed: 0.5 }, /seed must be a whole number/],
  [{ width: 10 }, /width must be a whole number of at least 60, not 10/],
  [{ height: Number.NaN }, /height/],
  [{ width: 20_000, height: 20_000 }, /over the limit of 100000000 pixels/],
  [{ startX: 533 }, /start x must be a whole number from 7 to 532/],
  [{ startY: 990 }, /start y/],
  [{ shafts: 14 }, /shafts must be a whole number from 0 to 13/],
  [{ shift: 0 }, /shift/],
  [{ colours: "pink" }, /colours must be standard or shuffled/],
  [{ prices: "low" }, /prices must be standard or varied/],
])("%j is refused", (options, message) => {
  const generate = () => generateWorld({ seed: 1, ...options } as MineOptions);
  expect(generate).toThrow(InputError);
  expect(generate).toThrow(message);
});

test("the six standard mines differ in size and start, and every named mine is for a robot of size 11", () => {
  const worlds = STANDARD_MINES.map((mine) => mine.world());
  expect(new Set(worlds.map(({ mine }) => mine.width * mine.height + mine.width)).size).toBe(6);
  expect(new Set(worlds.map(({ config }) => config.START_X)).size).toBe(6);
  for (const { config } of [...worlds, ...quickMines(1).map((mine) => mine.world())])
    expect(config.ROBOTSIZE).toBe(11);
});

test("of the quick mines, only the first has the standard tables and file names", () => {
  const [first, ...others] = quickMines(1).map((mine) => mine.world());
  expect(first?.minerals).toEqual(STANDARD_MINERALS);
  expect(others).toHaveLength(2);
  for (const { minerals, config } of others) {
    expect(minerals[0]?.colour).not.toBe(STANDARD_MINERALS[0]?.colour);
    expect(config.MINEIMAGE).not.toBe(STANDARD_CONFIG.MINEIMAGE);
  }
});

test("generated mines differ, can be played, and do not depend on how many are asked for", () => {
  const worlds = generatedMines(1, 12, "quick").map(({ world }) => world());
  expect(new Set(worlds.map(({ mine }) => mine.pixels.slice(-2000).join())).size).toBe(12);
  expect(worlds.flatMap((world) => mineWarnings(world, "classic"))).toEqual([]);
  expect(generatedMines(1, 2, "quick")[1].world().config).toEqual(worlds[1].config);
  expect(generatedMines(2, 2, "quick")[1].world().config).not.toEqual(worlds[1].config);
  expect(generatedMines(1, 1, "full")[0].world().config.ENDSHIFT).toBe(86_400);
});
