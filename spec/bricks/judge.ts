import { cellAt, describePoint, type Grid, type Point, plus, pointsWhere } from "../grid.ts";
import type { Violation } from "../rule.ts";
import type { RuleId } from "../rule-ids.ts";
import { labelled, tryEveryLattice } from "./model.ts";
import type { Attempt } from "./rulebook.ts";
import { BRICKS, EMPTY, FULL, QUARTERS, type Shape } from "./shape.ts";

export interface CoverViolation extends Violation<RuleId> {
  /** The offending cell, in the input's coordinates. It can lie outside the input. */
  readonly cell?: Point;
  /** The shift of the lattice that the output comes closest to. */
  readonly shift?: Point;
  /** The output laid over the input, when the two have the same outline. */
  readonly overlay?: Grid;
}

const isFilled = (cell: string): boolean => cell !== EMPTY;

function violation(rule: RuleId, message: string, details: Partial<CoverViolation> = {}): CoverViolation {
  return { rules: [rule], message, ...details };
}

/** Slides the output so that its first filled cell meets the shape's, and compares the two cell by cell. */
function overlayOn(shape: Shape, rows: Grid): { overlay: Grid } | { cell: Point; missing: boolean } {
  const firstOf = (grid: Grid): Point => {
    const y = grid.findIndex((row) => /[^.]/.test(row));
    return { x: grid[y]?.search(/[^.]/) ?? 0, y };
  };
  const slide = plus(firstOf(rows), firstOf(shape), -1);
  const overlay = shape.map((row, y) =>
    row.replace(/0/g, (_, x) => cellAt(rows, plus({ x, y }, slide)) ?? EMPTY),
  );
  const bare = pointsWhere(shape, isFilled).find((point) => cellAt(overlay, point) === EMPTY);
  if (bare) return { cell: bare, missing: true };
  for (const [y, row] of rows.entries()) {
    for (const { index: x } of row.matchAll(/[^.]/g)) {
      const cell = plus({ x, y }, slide, -1);
      if (cellAt(shape, cell) !== FULL) return { cell, missing: false };
    }
  }
  return { overlay };
}

/** The corners of the bricks that the digits spell out, lattice or no lattice. Undefined if they spell none. */
function spelledBricks(overlay: Grid): { corner: Point; first: Point }[] | undefined {
  const left = overlay.map((row) => [...row]);
  const bricks: { corner: Point; first: Point }[] = [];
  for (const first of pointsWhere(overlay, isFilled)) {
    const digit = left[first.y]?.[first.x] ?? EMPTY;
    if (digit === EMPTY) continue;
    // In reading order, the first cell that is left over must be the first cell of its own brick.
    const quarters = QUARTERS.filter((_, index) => BRICKS[digit]?.[index] === FULL);
    const corner = plus(first, quarters[0] ?? first, -1);
    for (const { x, y } of quarters.map((quarter) => plus(corner, quarter))) {
      const row = left[y];
      if (row?.[x] !== digit) return undefined;
      row[x] = EMPTY;
    }
    bricks.push({ corner, first });
  }
  return bricks;
}

function misalignment(overlay: Grid): CoverViolation | undefined {
  const [anchor, ...others] = spelledBricks(overlay) ?? [];
  if (!anchor) return undefined;
  const shift = { x: anchor.corner.x & 1, y: anchor.corner.y & 1 };
  const taken = new Set([`${anchor.corner.x},${anchor.corner.y}`]);
  for (const { corner, first } of others) {
    const blame = (fault: string): CoverViolation =>
      violation("bricks.alignment", `The brick at ${describePoint(first)} ${fault}.`, {
        cell: first,
        shift,
        overlay,
      });
    if ((corner.x & 1) !== shift.x || (corner.y & 1) !== shift.y) {
      return blame(`is not on the lattice of the one at ${describePoint(anchor.first)}`);
    }
    if (taken.has(`${corner.x},${corner.y}`)) return blame("shares its lattice cell with another");
    taken.add(`${corner.x},${corner.y}`);
  }
  return undefined;
}

/** Blames the output against the lattice on which the fewest of its cells are wrong. */
function nearestMiss(shape: Shape, overlay: Grid): CoverViolation {
  const full = pointsWhere(shape, isFilled);
  const misses = tryEveryLattice(shape).map((attempt) => {
    const right = labelled(shape, attempt.placements);
    const wrong = full.filter(
      (point) => cellAt(overlay, point) !== cellAt(right, point) || cellAt(right, point) === FULL,
    );
    return { attempt, right, wrong };
  });
  const cost = ({ attempt, wrong }: { attempt: Attempt; wrong: Point[] }): number =>
    wrong.length + (attempt.misfits.length > 0 ? 0.5 : 0);
  const { attempt, right, wrong } = misses.reduce((best, miss) => (cost(miss) < cost(best) ? miss : best));
  const cell = wrong[0] ?? { x: 0, y: 0 };
  const details = { cell, shift: attempt.shift, overlay };
  const [found, due] = [cellAt(overlay, cell), cellAt(right, cell)];
  if (due === FULL) {
    return violation(
      "bricks.shapes",
      `The cell at ${describePoint(cell)} is in none of the seven bricks.`,
      details,
    );
  }
  return violation(
    "bricks.labels",
    `The cell at ${describePoint(cell)} is in brick ${due}, but is printed as ${found}.`,
    details,
  );
}

/** Judges a solver's output for a shape. Every valid cover is right; undefined means right. */
export function judgeBricks(shape: Shape, output: string): CoverViolation | undefined {
  const covers = tryEveryLattice(shape).filter(({ misfits }) => misfits.length === 0);
  const rows = output.replace(/\r?\n$/, "").split(/\r?\n/);
  const shift = covers[0]?.shift;
  if (!rows.some((row) => /[^.]/.test(row))) {
    if (shift)
      return violation("bricks.no-solution", "The shape has a cover, but none was printed.", { shift });
    if (rows.join("\n") === "") return undefined;
  }
  if (!shift && (rows.some((row) => /[^.0-7]/.test(row)) || !rows.some((row) => /[1-7]/.test(row)))) {
    return violation("bricks.no-solution", "The shape has no cover, so the output must be empty.");
  }
  const finding = judgeCover(shape, rows, covers);
  if (!finding || shift) return finding;
  return {
    ...finding,
    rules: [...finding.rules, "bricks.no-solution"],
    message: `${finding.message} There is no cover.`,
  };
}

function judgeCover(shape: Shape, rows: Grid, covers: readonly Attempt[]): CoverViolation | undefined {
  const laid = overlayOn(shape, rows);
  if ("cell" in laid) {
    const fault = laid.missing ? "leaves bare the full cell" : "fills the empty cell";
    return violation(
      "bricks.cover",
      `The output is not the input's shape: it ${fault} at ${describePoint(laid.cell)}.`,
      {
        cell: laid.cell,
      },
    );
  }
  const { overlay } = laid;
  const text = overlay.join("\n");
  if (covers.some(({ placements }) => labelled(shape, placements).join("\n") === text)) return undefined;
  const allDigits = !/[^.1-7\n]/.test(text);
  return (allDigits ? misalignment(overlay) : undefined) ?? nearestMiss(shape, overlay);
}
