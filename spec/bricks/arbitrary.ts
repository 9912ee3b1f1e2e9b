import type fc from "fast-check";
import { areaOf, drawGrid, withCell } from "../grid.ts";
import { type GridConstraints, type GridKind, gridArbitrary } from "../grid-arbitrary.ts";
import { type Size, smallSize } from "../grid-sizes.ts";
import { SMALL_AREA } from "../grid-sweep.ts";
import { type Dice, pick } from "../random.ts";
import { FLAWS, hasFullCell, LAYOUTS, layShape } from "./generate.ts";
import { coverShape } from "./model.ts";
import { EMPTY, FULL, type Shape } from "./shape.ts";
import { shrinkShape } from "./shrink.ts";

/** Each shape has one layout and one flaw, and leaves the others out, so that none hides another. */
function shapesWith(flaws: readonly (typeof FLAWS)[keyof typeof FLAWS][]): GridKind {
  const lay = (dice: Dice, { width, height }: Size): Shape =>
    layShape(
      dice,
      { width: Math.max(2, width), height },
      pick(dice, Object.values(LAYOUTS)),
      pick(dice, flaws),
    );
  const buildSized = (dice: Dice, size: Size): Shape => {
    const laid = lay(dice, size);
    const shape = drawGrid(size.width, size.height, ({ x, y }) => laid[y]?.[x] ?? EMPTY);
    return hasFullCell(shape) ? shape : withCell(shape, { x: 0, y: 0 }, FULL);
  };
  return {
    build(dice) {
      for (;;) {
        const shape = lay(dice, smallSize(dice));
        if (areaOf(shape) <= SMALL_AREA) return shape;
      }
    },
    buildSized,
    buildTelling: buildSized,
    shrink: shrinkShape,
    isValid: (grid) =>
      hasFullCell(grid) && [...grid.join("")].every((cell) => cell === EMPTY || cell === FULL),
  };
}

const SHAPES = shapesWith([FLAWS.whole, ...Object.values(FLAWS)]);

/** Shapes within these bounds, built from bricks and mostly then flawed. Random grids almost never have a cover. */
export function shapes(constraints?: GridConstraints): fc.Arbitrary<Shape> {
  return gridArbitrary(SHAPES, "shapes", constraints);
}

/** Such shapes of up to 160 cells. */
export const shapeArbitrary: fc.Arbitrary<Shape> = shapes();

/** Shapes that have a cover. */
export const coverableShapeArbitrary: fc.Arbitrary<Shape> = gridArbitrary(
  { ...shapesWith([FLAWS.whole]), isValid: (grid) => SHAPES.isValid(grid) && coverShape(grid) !== "" },
  "shapes",
);
