import { hasFullCell } from "../../../../spec/bricks/generate.ts";
import { judgeBricks } from "../../../../spec/bricks/judge.ts";
import { BRICKS_MISREADINGS } from "../../../../spec/bricks/misreadings.ts";
import { coverShape } from "../../../../spec/bricks/model.ts";
import { BRICKS_RULEBOOK, type BricksRulebook } from "../../../../spec/bricks/rulebook.ts";
import type { Shape } from "../../../../spec/bricks/shape.ts";
import type { Explainer } from "../../../contract/explainer.ts";
import { countOf, freeCells, GRID_MEASURES, turned } from "../../solver/explain/grids.ts";
import { blameBricks, nearestLattice, shifted, symptomIn } from "./blame.ts";

/** Ways to read a cover out of an output that has more in it, or other marks. */
const FORMS: Readonly<Record<string, (output: string) => string>> = {
  "prints other lines beside the cover": (output) => output.replace(/^(?![.1-7]+\r?$).*\r?\n?/gm, ""),
  "prints other marks between the cells": (output) =>
    output
      .replace(/\],|['"],\s*(?=['"][.1-7]{2})/g, "\n")
      .replace(/[^.1-7\n]/g, "")
      .replace(/\n+/g, "\n"),
  "prints another character for an empty cell": (output) => output.replace(/[^1-7\r\n]/g, "."),
};

export const EXPLAINER: Explainer<Shape, string, BricksRulebook> = {
  misreadings: BRICKS_MISREADINGS,
  imitate: (shape, entries) => coverShape(shape, { ...BRICKS_RULEBOOK, ...entries }),
  leastRuns: 500,
  measures: [
    ...GRID_MEASURES,
    { name: "full cells", notable: 30, of: countOf(/0/g) },
    { name: "bricks", notable: 12, isCostly: true, of: (shape) => nearestLattice(shape).placements.length },
    {
      name: "lattice cells that no brick fits",
      notable: 8,
      isCostly: true,
      of: (shape) => nearestLattice(shape).misfits.length,
    },
  ],
  symptom: (_shape, fault) => symptomIn(fault),
  isRight: (shape, output) => judgeBricks(shape, output) === undefined,
  wrongForm(shape, { expected, actual }) {
    if (expected === "" || !/[^.1-7\r\n]|\n\r?\n/.test(actual)) return undefined;
    return Object.entries(FORMS).find(([, read]) => judgeBricks(shape, read(actual)) === undefined)?.[0];
  },
  blame: blameBricks,
  variants: (shape) => [...turned(shape), ...shifted(shape)],
  pattern: (inquiry) => freeCells(inquiry, ".0", hasFullCell),
};
