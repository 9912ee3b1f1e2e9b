import fc from "fast-check";
import { type Grid, gridText } from "../grid.ts";
import { mapCells, pad, sideBySide } from "../grid-transforms.ts";
import type { Rule } from "../rule.ts";
import { coverableShapeArbitrary, shapeArbitrary } from "./arbitrary.ts";
import { judgeBricks } from "./judge.ts";
import { coverShape } from "./model.ts";
import type { BricksRulebook } from "./rulebook.ts";
import { BRICKS, EMPTY, FULL, PATTERNS, type Shape, squareOf } from "./shape.ts";

type Property = Rule<never, BricksRulebook>["property"];

const hasCover = (shape: Shape, rules: BricksRulebook): boolean => coverShape(shape, rules) !== "";
const margin = fc.nat(3);
const margins = fc.record({ left: margin, top: margin, right: margin, bottom: margin });

/** Stairs fit one lattice only, so they fix the lattice for all that stands near them. */
const STAIRS = [".0", "00"];
const GAP = ["..", ".."];

export const shapesProperty: Property = (rules) =>
  fc.property(fc.constantFrom(...PATTERNS), (pattern) => {
    const fits = !pattern.includes(FULL) || Object.values(BRICKS).includes(pattern);
    return hasCover(sideBySide([STAIRS, GAP, squareOf(pattern)]), rules) === fits;
  });

export const labelsProperty: Property = (rules) =>
  fc.property(fc.array(fc.constantFrom(...Object.entries(BRICKS))), margins, (bricks, around) => {
    const labels = bricks.map(([digit, pattern]) => squareOf(pattern.replaceAll(FULL, digit)));
    const cover = pad(sideBySide([...labels, GAP, [".4", "44"]]), EMPTY, around);
    return coverShape(outlineOf(cover), rules) === gridText(cover);
  });

/** Two stairs share a lattice only at even distances, and no cover that is printed is out of line. */
export const alignmentProperty: Property = (rules) =>
  fc.property(fc.nat(5), fc.nat(5), shapeArbitrary, (across, down, shape) => {
    const left = pad(STAIRS, EMPTY, { right: 2 + across, bottom: down });
    const pair = sideBySide([left, pad(STAIRS, EMPTY, { top: down })]);
    return (
      hasCover(pair, rules) === (across % 2 === 0 && down % 2 === 0) &&
      judgeBricks(shape, coverShape(shape, rules))?.rules[0] !== "bricks.alignment"
    );
  });

/** Margins neither make a cover nor spoil one. */
export const offsetProperty: Property = (rules) =>
  fc.property(
    shapeArbitrary,
    coverableShapeArbitrary,
    margins,
    (shape, built, around) =>
      hasCover(built, rules) && hasCover(pad(shape, EMPTY, around), rules) === hasCover(shape, rules),
  );

export const coverProperty: Property = (rules) =>
  fc.property(coverableShapeArbitrary, (shape) => {
    const rows = coverShape(shape, rules).split("\n").slice(0, -1);
    return gridText(outlineOf(rows)) === gridText(shape);
  });

/** A cell that stands alone is in no brick. */
export const noSolutionProperty: Property = (rules) =>
  fc.property(coverableShapeArbitrary, (shape) => {
    const stray = pad([FULL], EMPTY, { left: 1, bottom: shape.length - 1 });
    return hasCover(shape, rules) && coverShape(sideBySide([shape, stray]), rules) === "";
  });

function outlineOf(cover: Grid): Shape {
  return mapCells(cover, (cell) => (cell === EMPTY ? EMPTY : FULL));
}
