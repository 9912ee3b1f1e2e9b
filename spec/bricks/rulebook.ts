import { cellAt, gridText, type Point, widthOf } from "../grid.ts";
import { defineRule } from "../rule.ts";
import { BRICKS, EMPTY, FULL, QUARTERS, type Shape } from "./shape.ts";

/** A lattice cell that holds a brick: its top left corner, and the brick's digit. */
export interface Placement {
  readonly corner: Point;
  readonly digit: string;
}

/** The bricks laid on one lattice, and the corners of the lattice cells that no brick fits. */
export interface Attempt {
  readonly shift: Point;
  readonly placements: readonly Placement[];
  readonly misfits: readonly Point[];
}

const DIGITS = new Map(Object.entries(BRICKS).map(([digit, pattern]) => [pattern, digit]));

export const SHAPES_RULE = defineRule({
  id: "bricks.shapes",
  statement:
    "There are seven bricks, and they are never turned: the block (1), the lower and upper slab (2, 3), and the " +
    "stairs that lack the top left (4), top right (5), bottom left (6) or bottom right (7) cell. One cell, " +
    "two cells upright and two cells on a diagonal are not bricks.",
  entries: {
    /** The digit of the brick with this pattern of four cells. */
    brickFor: (pattern: string): string | undefined => DIGITS.get(pattern),
  },
});

export const LABELS_RULE = defineRule({
  id: "bricks.labels",
  statement: "Every full cell is printed as the digit of the brick that covers it.",
  entries: {
    label: (digit: string, cell: string): string => (cell === FULL ? digit : EMPTY),
  },
});

export const ALIGNMENT_RULE = defineRule({
  id: "bricks.alignment",
  statement: "One lattice of 2 x 2 cells holds all the bricks, and no lattice cell holds more than one.",
  entries: {
    /** The top left corners of a lattice's cells. */
    lattice(shape: Shape, shift: Point): Point[] {
      const corners: Point[] = [];
      for (let y = 0 - shift.y; y < shape.length; y += 2) {
        for (let x = 0 - shift.x; x < widthOf(shape); x += 2) corners.push({ x, y });
      }
      return corners;
    },
    choose: (attempts: readonly Attempt[], _shape: Shape): readonly Placement[] | undefined =>
      attempts.find(({ misfits }) => misfits.length === 0)?.placements,
  },
});

export const OFFSET_RULE = defineRule({
  id: "bricks.offset",
  statement:
    "The lattice may be shifted by one cell on either axis, or both. All around the input is empty, so a " +
    "lattice cell can hang over any edge. The width and the height can be odd, and as small as 1.",
  entries: {
    shifts: (_shape: Shape): readonly Point[] => QUARTERS,
    look: (shape: Shape, point: Point): string => cellAt(shape, point) ?? EMPTY,
  },
});

export const COVER_RULE = defineRule({
  id: "bricks.cover",
  statement:
    "The output has exactly the input's outline. Empty rows and columns may be added or trimmed around it, but " +
    "not within it. A final newline is optional. Every valid cover is a right answer.",
  entries: { print: gridText },
});

export const NO_SOLUTION_RULE = defineRule({
  id: "bricks.no-solution",
  statement:
    "If there is no cover, and only then, the program prints nothing (or one newline) and exits normally.",
  entries: { giveUp: (_shape: Shape, _attempts: readonly Attempt[]): string => "" },
});

/** This decides nothing in a right reading. Like the unused parameters above, it is there for misreadings. */
const FOR_MISREADINGS = { read: (shape: Shape): Shape => shape };

export const BRICKS_RULEBOOK = {
  ...SHAPES_RULE.entries,
  ...LABELS_RULE.entries,
  ...ALIGNMENT_RULE.entries,
  ...OFFSET_RULE.entries,
  ...COVER_RULE.entries,
  ...NO_SOLUTION_RULE.entries,
  ...FOR_MISREADINGS,
};

export type BricksRulebook = Readonly<typeof BRICKS_RULEBOOK>;
