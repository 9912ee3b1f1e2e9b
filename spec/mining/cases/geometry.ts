import { sketch } from "../../grid.ts";
import { hexOf } from "../scenarios/picture.ts";
import { filled, type Scene, STANDARD_ROCKS, speckled } from "../scenarios/scene.ts";
import type { Direction } from "../world.ts";
import { rgb } from "../world.ts";
import { each, eachDirection, repeated, type SceneTable } from "./scenes.ts";

/** Soft ores whose values tell which pixels were cut. */
const TELLING = [
  ["x", 1, 0],
  ["y", 100, 0],
  ["z", 10_000, 0],
] as const;

/** A robot of size 3 in a mine of 7 x 9 whose body overhangs the edge that it faces by `depth`. */
function atEdge(facing: Direction, depth: number): Pick<Scene, "size" | "at"> {
  const at = {
    left: [1 - depth, 4],
    right: [5 + depth, 4],
    up: [3, 1 - depth],
    down: [3, 7 + depth],
  } as const;
  return { size: 3, at: at[facing] };
}

const sideways = (facing: Direction): Direction =>
  facing === "left" || facing === "right" ? "down" : "right";
const TOUR =
  "move 2; direction right; move 2; direction up; move 3; direction left; move 4; direction down; move 1";

/** Each is (101,1,0) to a key that packs in too small a base, or adds, mixes or overlaps the parts. */
const LOOKALIKES: Readonly<Record<string, string>> = Object.fromEntries(
  [
    ...[2, 4, 8, 10, 16, 31, 32, 64, 100, 128, 255].map((base) => rgb(101, 0, base)),
    ...[rgb(100, 255, 255), rgb(100, 2, 0), rgb(1, 101, 0), rgb(100, 0, 0), rgb(102, 0, 0), rgb(0, 1, 101)],
  ].map((colour, index) => [String.fromCharCode("A".charCodeAt(0) + index), hexOf(colour)]),
);

export const GEOMETRY_SCENES: SceneTable = {
  "mining.bounds": {
    ...eachDirection("tall-mine", () => ({ size: 3, at: [3, 6], rows: filled(8, 13, "."), say: "move 20" })),
    ...eachDirection("wide-mine", () => ({ size: 3, at: [6, 3], rows: filled(13, 8, "."), say: "move 20" })),
    ...eachDirection("touching-the-edge", (facing) => ({ ...atEdge(facing, 0), say: "move 1" })),
    ...eachDirection("one-from-the-edge", (facing) => ({ ...atEdge(facing, -1), say: "move 1" })),
    ...eachDirection("along-the-edge", (facing) => ({
      ...atEdge(facing, 0),
      facing: sideways(facing),
      say: "move 1",
    })),
    ...eachDirection("overhanging-beside", (facing) => ({
      ...atEdge(facing, 1),
      facing: sideways(facing),
      say: "move 1",
    })),
    "overhanging-behind-by-two": { size: 5, at: [3, 0], say: "move 1" },
    "edge-before-a-flat-battery": {
      at: [0, 2],
      facing: "left",
      items: [["battery", 0, 0.01]],
      say: "buy battery; move 1",
    },
    "edge-with-one-second-left": { at: [0, 2], facing: "left", shift: 1, say: "move 1" },
    "mine-of-one-pixel": { at: [0, 0], rows: ["."], say: "move 1" },
  },
  "mining.cut-line": {
    ...eachDirection("size-1", () => ({
      at: [4, 4],
      rows: speckled(9, 10, "xyz", 2),
      rocks: TELLING,
      say: "move 1; move 1",
    })),
    ...eachDirection("size-3", () => ({
      size: 3,
      at: [4, 4],
      rows: speckled(9, 10, "xyz."),
      rocks: TELLING,
      say: "move 1; move 1",
    })),
    ...eachDirection("size-11", () => ({
      size: 11,
      at: [9, 9],
      rows: speckled(20, 19, "xyz."),
      rocks: TELLING,
      say: "move 1; move 2",
    })),
    "even-size": {
      size: 4,
      at: [5, 4],
      rows: speckled(12, 12, "xyz."),
      rocks: TELLING,
      say: "move 1; direction right; move 2",
    },
    "after-each-turn": { size: 3, at: [5, 5], rows: speckled(12, 12, "xyz."), rocks: TELLING, say: TOUR },
  },
  "mining.minerals": {
    "every-standard-rock": {
      at: [0, 1],
      facing: "right",
      rows: Array(3).fill(`..${STANDARD_ROCKS}..`),
      say: repeated("move 1", 11),
    },
    "mixed-line": { size: 5, at: [2, 2], rows: filled(6, 8, ".").map(() => "sc.ish"), say: "move 1" },
    "work-above-255": { size: 3, rows: filled(7, 9, "S"), say: "move 1" },
    "hardness-above-65535": {
      rows: filled(7, 9, "x"),
      rocks: [["x", 0, 70_000]],
      items: [["cutter", 0, 50_000]],
      say: "buy cutter; move 1",
    },
    ...each(["ff", "80", "01"], (alpha) => [
      `alpha-${alpha}`,
      { rows: filled(7, 9, "x"), rocks: [["x", 5, 3]], palette: { x: `#c89632${alpha}` }, say: "move 2" },
    ]),
    ...each(
      Object.entries({
        "red-off-by-one": "#c99632",
        "green-off-by-one": "#c89732",
        "blue-far-off": "#c896b2",
        reversed: "#3296c8",
      }),
      ([name, y]) => [name, { rows: filled(7, 9, "y"), palette: { y }, rocks: [["x", 5, 5]], say: "move 1" }],
    ),
    "digits-that-run-together": {
      rows: filled(7, 9, "y"),
      palette: { x: "#010b01", y: "#0b0101" },
      rocks: [["x", 5, 5]],
      say: "move 1",
    },
    "colours-that-share-a-careless-key": {
      at: [0, 0],
      facing: "right",
      rows: [`..${Object.keys(LOOKALIKES).join("")}..`],
      palette: { x: "#650100", ...LOOKALIKES },
      rocks: [["x", 5, 5]],
      say: `move ${Object.keys(LOOKALIKES).length + 1}`,
    },
    "unlisted-standard-colour": { rows: filled(7, 9, "y"), palette: { y: "#fe0000" }, say: "move 1" },
  },
  "mining.trail": {
    ...eachDirection("size-1", () => ({ at: [3, 4], say: "move 2" })),
    ...eachDirection("size-3", () => ({ size: 3, at: [5, 5], rows: filled(11, 12, "."), say: "move 3" })),
    "size-11": { size: 11, at: [7, 6], rows: filled(18, 18, "."), say: "move 3; direction right; move 2" },
    "across-its-own-tunnel": { size: 3, at: [5, 5], rows: filled(12, 12, "."), say: TOUR },
    "clipped-on-the-right": { size: 3, at: [5, 2], say: "move 2" },
    "clipped-at-the-bottom": { size: 3, at: [2, 7], facing: "right", say: "move 2" },
    "back-through-the-tunnel": {
      size: 3,
      rows: filled(7, 12, "x"),
      rocks: [["x", 1, 2]],
      at: [3, 3],
      say: "move 5; direction up; move 4",
    },
    "ore-lost-beside-the-tunnel": {
      size: 3,
      rows: filled(10, 12, "x"),
      rocks: TELLING,
      say: "move 5; direction right; move 1; direction up; move 4",
    },
    "tunnel-colour-listed": { rocks: [["_", 7, 3]], at: [2, 1], say: "move 5; direction up; move 4" },
    "paint-in-the-mine-listed": {
      rows: sketch("..../..../oooo/OOOO/oooo/OOOO/...."),
      at: [1, 0],
      rocks: [
        ["o", 7, 3],
        ["O", 50, 1],
      ],
      say: "move 4",
    },
    "farming-upward": {
      size: 3,
      at: [3, 5],
      facing: "up",
      rows: filled(8, 10, "4"),
      say: repeated("move 1; direction down; move 1; direction up", 3),
    },
    "farming-leftward": {
      size: 3,
      at: [5, 3],
      facing: "left",
      rows: filled(10, 8, "4"),
      say: repeated("move 1; direction right; move 1; direction left", 3),
    },
    "on-an-rgba-mine": { size: 3, palette: { ".": "#87ceeb00" }, say: "move 2" },
  },
};
