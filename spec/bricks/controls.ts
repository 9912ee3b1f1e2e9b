import { widthOf } from "../grid.ts";
import { pad } from "../grid-transforms.ts";
import type { Control } from "../rule.ts";
import { tryEveryLattice } from "./model.ts";
import { EMPTY, type Shape } from "./shape.ts";

export function shapeControls(shape: Shape): Control<Shape>[] {
  const [nearest] = tryEveryLattice(shape).sort((a, b) => a.misfits.length - b.misfits.length);
  const { x, y } = nearest?.shift ?? { x: 0, y: 0 };
  const side = 2 * Math.ceil(Math.max(shape.length + y, widthOf(shape) + x) / 2) + 4;
  if (side > 100) return [];
  const margins = {
    left: 2 + x,
    top: 2 + y,
    right: side - 2 - x - widthOf(shape),
    bottom: side - 2 - y - shape.length,
  };
  return [
    {
      rules: ["bricks.offset"],
      change: "when the shape is moved off the edges, onto the unshifted lattice",
      input: pad(shape, EMPTY, margins),
    },
  ];
}
