import fc from "fast-check";
import { type Grid, gridText, sketch } from "../grid.ts";
import { mapCells, mirror, pad } from "../grid-transforms.ts";
import type { Rule } from "../rule.ts";
import { coverableShapeArbitrary, shapeArbitrary } from "./generate.ts";
import { judgeBricks } from "./judge.ts";
import { type BricksRulebook, coverShape } from "./model.ts";
import { BRICKS, EMPTY, FULL, type Shape } from "./shape.ts";

/** An output for a shape, and its verdict: right, or wrong by the rule that it stands under. */
export interface BricksExample {
  readonly name: string;
  readonly shape: Shape;
  readonly output: string;
  readonly right: boolean;
}

function verdict(right: boolean): (name: string, shape: string, output: string) => BricksExample {
  return (name, shape, output) => ({
    name,
    shape: sketch(shape),
    output: output.replaceAll("/", "\n"),
    right,
  });
}
const right = verdict(true);
const wrong = verdict(false);

const rowsOf = (output: string): Grid => output.split("\n").slice(0, -1);
const hasCover = (shape: Shape, rules: BricksRulebook): boolean => coverShape(shape, rules) !== "";
const margin = fc.nat(3);

export const BRICKS_RULES: readonly Rule<BricksExample, BricksRulebook>[] = [
  {
    id: "bricks.shapes",
    statement:
      "There are seven bricks, and they are never turned: the block (1), the lower and upper slab (2, 3), and the " +
      "stairs that lack the top left (4), top right (5), bottom left (6) or bottom right (7) cell. One cell, " +
      "two cells upright and two cells on a diagonal are not bricks.",
    examples: [
      right("block", "00/00", "11/11"),
      right("slab", "00", "33"),
      right("single-cell", "0", ""),
      wrong("upright-slab", "0/0", "2/2"),
      wrong("falling-diagonal", "0./.0", "3./.3"),
      wrong("rising-diagonal", ".0/0.", ".3/3."),
      wrong("slab-and-a-half", "000", "333"),
    ],
    // The set of bricks is its own mirror image, and a lattice cell alone has a cover only if it is in the set.
    property: (rules) =>
      fc.property(shapeArbitrary, fc.stringMatching(/^[.0]{4}$/), (shape, pattern) => {
        const isBrick = Object.values(BRICKS).includes(pattern);
        const alone = [pattern.slice(0, 2), pattern.slice(2)];
        return (
          hasCover(shape, rules) === hasCover(mirror(shape), rules) &&
          (!pattern.includes(FULL) || hasCover(alone, rules) === isBrick)
        );
      }),
  },
  {
    id: "bricks.labels",
    statement: "Every full cell is printed as the digit of the brick that covers it.",
    examples: [
      right("lower-slab", "../00", "../22"),
      right("upper-slab", "00/..", "33/.."),
      right("stairs-4", ".0/00", ".4/44"),
      right("stairs-5", "0./00", "5./55"),
      right("stairs-6", "00/.0", "66/.6"),
      right("stairs-7", "00/0.", "77/7."),
      wrong("stairs-with-another-digit", ".0/00", ".5/55"),
      wrong("left-as-zero", "00/00", "00/00"),
    ],
    property: (rules) =>
      fc.property(fc.constantFrom(..."14567"), (digit) => {
        const pattern = BRICKS[digit] ?? "";
        const brick = [pattern.slice(0, 2), pattern.slice(2)];
        return coverShape(brick, rules) === gridText(brick).replaceAll(FULL, digit);
      }),
  },
  {
    id: "bricks.alignment",
    statement: "One lattice of 2 x 2 cells holds all the bricks, and no lattice cell holds more than one.",
    examples: [
      right("three-blocks", "000000/000000", "111111/111111"),
      right("slabs-an-even-gap-apart", "00..00", "33..33"),
      wrong("interlocked-stairs", "000000/000000", "566774/556744"),
      wrong("an-odd-gap-apart", "00.00/00...", "11.33/11..."),
      wrong("two-slabs-in-one-cell", "00/00", "33/22"),
      wrong("slabs-staggered", "00./.00", "22./.33"),
    ],
    // A copy that stands an odd number of columns away needs the other lattice, and a slab admits only one.
    property: (rules) =>
      fc.property(fc.nat(5), (gap) => hasCover([`00${EMPTY.repeat(gap)}00`], rules) === (gap % 2 === 0)),
  },
  {
    id: "bricks.offset",
    statement:
      "The lattice may be shifted by one cell on either axis, or both. All around the input is empty, so a " +
      "lattice cell can hang over any edge. The width and the height can be odd, and as small as 1.",
    examples: [
      right("shifted-sideways", ".00", ".33"),
      right("shifted-down", "../.0/00", "../.4/44"),
      right("shifted-both-ways", ".../..0/.00", ".../..4/.44"),
      right("overhanging-the-top", "00/.0/00", "22/.4/44"),
      right("overhanging-the-bottom", ".0/00/00", ".4/44/33"),
      right("overhanging-the-right", "00.", "33."),
    ],
    property: (rules) =>
      fc.property(
        shapeArbitrary,
        fc.record({ left: margin, top: margin, right: margin, bottom: margin }),
        (shape, margins) => hasCover(pad(shape, EMPTY, margins), rules) === hasCover(shape, rules),
      ),
  },
  {
    id: "bricks.cover",
    statement:
      "The output has exactly the input's outline. Empty rows and columns may be added or trimmed around it, but " +
      "not within it. A final newline is optional. Every valid cover is a right answer.",
    examples: [
      right("padded", "000000/000000", "....../222222/333333/....../"),
      right("trimmed", "..../.00./....", "22"),
      right("short-rows", "0000/00..", "1133/11"),
      wrong("inner-columns-dropped", "00..00", "3333"),
      wrong("inner-row-dropped", "00/../00", "22/33"),
      wrong("brick-left-out", "0000", "33"),
    ],
    property: (rules) =>
      fc.property(coverableShapeArbitrary, (shape) => {
        const outline = mapCells(rowsOf(coverShape(shape, rules)), (cell) => (cell === EMPTY ? EMPTY : FULL));
        return gridText(outline) === gridText(shape);
      }),
  },
  {
    id: "bricks.no-solution",
    statement:
      "If there is no cover, and only then, the program prints nothing (or one newline) and exits normally.",
    examples: [
      right("nothing", "0.", ""),
      right("one-newline", ".0", "/"),
      wrong("a-message", "0", "None/"),
      wrong("two-newlines", "0", "//"),
      wrong("nothing-although-there-is-a-cover", "00", ""),
    ],
    property: (rules) =>
      fc.property(shapeArbitrary, (shape) => {
        const output = coverShape(shape, rules);
        return (output === "") === (judgeBricks(shape, "") === undefined);
      }),
  },
];
