import { sketch } from "../grid.ts";
import type { Rule } from "../rule.ts";
import {
  alignmentProperty,
  coverProperty,
  labelsProperty,
  noSolutionProperty,
  offsetProperty,
  shapesProperty,
} from "./properties.ts";
import {
  ALIGNMENT_RULE,
  type BricksRulebook,
  COVER_RULE,
  LABELS_RULE,
  NO_SOLUTION_RULE,
  OFFSET_RULE,
  SHAPES_RULE,
} from "./rulebook.ts";
import type { Shape } from "./shape.ts";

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

export const BRICKS_RULES: readonly Rule<BricksExample, BricksRulebook>[] = [
  {
    ...SHAPES_RULE,
    examples: [
      right("block", "00/00", "11/11"),
      right("slab", "00", "33"),
      right("single-cell", "0", ""),
      wrong("upright-slab", "0/0", "2/2"),
      wrong("falling-diagonal", "0./.0", "3./.3"),
      wrong("rising-diagonal", ".0/0.", ".3/3."),
      wrong("slab-and-a-half", "000", "333"),
    ],
    property: shapesProperty,
  },
  {
    ...LABELS_RULE,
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
    property: labelsProperty,
  },
  {
    ...ALIGNMENT_RULE,
    examples: [
      right("three-blocks", "000000/000000", "111111/111111"),
      right("slabs-an-even-gap-apart", "00..00", "33..33"),
      wrong("interlocked-stairs", "000000/000000", "566774/556744"),
      wrong("an-odd-gap-apart", "00.00/00...", "11.33/11..."),
      wrong("two-slabs-in-one-cell", "00/00", "33/22"),
      wrong("slabs-staggered", "00./.00", "22./.33"),
    ],
    property: alignmentProperty,
  },
  {
    ...OFFSET_RULE,
    examples: [
      right("shifted-sideways", ".00", ".33"),
      right("shifted-down", "../.0/00", "../.4/44"),
      right("shifted-both-ways", ".../..0/.00", ".../..4/.44"),
      right("overhanging-the-top", "00/.0/00", "22/.4/44"),
      right("overhanging-the-bottom", ".0/00/00", ".4/44/33"),
      right("overhanging-the-right", "00.", "33."),
    ],
    property: offsetProperty,
  },
  {
    ...COVER_RULE,
    examples: [
      right("padded", "000000/000000", "....../222222/333333/....../"),
      right("trimmed", "..../.00./....", "22"),
      right("short-rows", "0000/00..", "1133/11"),
      wrong("inner-columns-dropped", "00..00", "3333"),
      wrong("inner-row-dropped", "00/../00", "22/33"),
      wrong("brick-left-out", "0000", "33"),
    ],
    property: coverProperty,
  },
  {
    ...NO_SOLUTION_RULE,
    examples: [
      right("nothing", "0.", ""),
      right("one-newline", ".0", "/"),
      wrong("a-message", "0", "None/"),
      wrong("two-newlines", "0", "//"),
      wrong("nothing-although-there-is-a-cover", "00", ""),
    ],
    property: noSolutionProperty,
  },
];
