import { shapeArbitrary } from "../../../spec/bricks/arbitrary.ts";
import { bricksCases } from "../../../spec/bricks/cases.ts";
import { rulesInShape } from "../../../spec/bricks/coverage.ts";
import { smallShapes } from "../../../spec/bricks/generate.ts";
import { judgeBricks } from "../../../spec/bricks/judge.ts";
import { coverShape } from "../../../spec/bricks/model.ts";
import { parseShape } from "../../../spec/bricks/parse.ts";
import type { BricksExample } from "../../../spec/bricks/rules.ts";
import { BRICKS_RULES } from "../../../spec/bricks/rules.ts";
import { shrinkShape } from "../../../spec/bricks/shrink.ts";
import { bricksCoverage, bricksSweep } from "../../../spec/bricks/sweep/index.ts";
import { inColumns } from "../../contract/text/exhibit.ts";
import { sideBySide } from "../../contract/text/layout.ts";
import { solverTarget } from "../solver/target.ts";
import { DETECTION } from "./detection.ts";

/** The lines of a function's printing that make up a cover. Any other line is taken for debugging. */
function printedCover(printed: string): string {
  const rows = printed.split(/\r?\n/).filter((line) => /^[.0-7]*$/.test(line));
  // Every brick has two like digits side by side, which a counter printed while debugging seldom has.
  return rows.some((row) => /([1-7])\1/.test(row)) ? rows.join("\n") : "";
}

/** Two wrong covers are the same mistake however they are padded, and whether a bare cell shows as 0 or empty. */
function unpadded(output: string): string {
  if (!/[^.0\s]/.test(output)) return /[.0]/.test(output) ? "no brick" : output;
  const rows = output
    .replaceAll("0", ".")
    .split(/\r?\n/)
    .map((row) => row.replace(/(?<!\.)\.+$/, ""));
  const margin = rows.reduce(
    (least, row) => (row ? Math.min(least, row.search(/[^.]/)) : least),
    output.length,
  );
  return rows
    .map((row) => row.slice(margin))
    .join("\n")
    .trim();
}

function drawExample({ name, shape, output, right }: BricksExample): string[] {
  const printed = /^\n*$/.test(output) ? [JSON.stringify(output)] : output.trimEnd().split("\n");
  return [`${name}: ${right ? "right" : "wrong"}`, ...sideBySide([shape, ["=>"], printed])];
}

export const BRICKS = solverTarget({
  name: "bricks",
  rules: BRICKS_RULES,
  presentation: {
    title: "Bricks",
    rulePages: () => BRICKS_RULES.map((rule) => ({ ...rule, examples: rule.examples.map(drawExample) })),
    exhibit: (failure, paint) =>
      inColumns(failure, paint, failure.expected ? "expected (one cover)" : "expected"),
  },
  goldenInputs: async () => bricksCases(),
  sweep: bricksSweep,
  coverage: bricksCoverage,
  alphabet: { standard: ".01234567", reserved: "", inOutput: true, digits: "011234567" },
  fuzzing: {
    arbitrary: shapeArbitrary,
    smallest: smallShapes,
    rulesIn: rulesInShape,
    shrink: shrinkShape,
  },
  explainer: async () => (await import("./explain/index.ts")).EXPLAINER,
  detection: DETECTION,
  parse: parseShape,
  expect: (shape) => coverShape(shape),
  answerOf: (returned, printed, isFalsy) => (isFalsy ? printedCover(printed) : (returned ?? "")),
  judge(shape, expected, actual) {
    const violation = actual === expected ? undefined : judgeBricks(shape, actual);
    if (!violation) return undefined;
    // Any message where there should be silence is the same mistake, whatever its words.
    const fingerprint = expected === "" && /[^.0-7\s]/.test(actual) ? "a message" : unpadded(actual);
    // Silence or a grid in the wrong place is how any mistake in finding a cover looks, so it points to no rule.
    const isSymptom = violation.rules[0] === "bricks.no-solution" && fingerprint !== "a message";
    return {
      message: violation.message,
      suspects: isSymptom ? [] : violation.rules,
      expected,
      actual,
      fingerprint,
    };
  },
});
