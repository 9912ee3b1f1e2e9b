import { combinations, powers, type Recipe } from "../../grid-sweep.ts";
import { withPatch } from "../../grid-transforms.ts";
import { busyBricks, MISFITS, withMisfitAt, withoutCover } from "../laying.ts";
import { spelled, squareOf } from "../shape.ts";

/** One misfit in the lattice cell that ends at a power of two or ten, lies across it, or starts there. */
export function seamRecipes(): Recipe[] {
  const places = Object.entries({ before: -2, across: -1, after: 0 });
  const lines = combinations(powers(8, 65_536), places, ["column", "row"]).map<Recipe>(
    ([seam, [place, by], line]) => {
      const [along, across] = [seam + 7, seam < 2000 ? 7 : 3];
      const size = line === "row" ? { width: across, height: along } : { width: along, height: across };
      return {
        name: `misfit-${place}-${line}-${seam}`,
        rules: ["bricks.no-solution"],
        cells: along * across,
        plain: [64, 1024].includes(seam) || ([32, 100, 256].includes(seam) && place === "across"),
        build: (dice) =>
          withoutCover(() => {
            const [on, off] = [by & 1, dice(2)];
            const [at, aside] = [seam + by + dice(2), dice(across)];
            const shift = line === "row" ? { x: off, y: on } : { x: on, y: off };
            const point = line === "row" ? { x: aside, y: at } : { x: at, y: aside };
            return withMisfitAt(dice, busyBricks(dice, size, shift), shift, point);
          }),
      };
    },
  );
  const corners = combinations(powers(8, 256), MISFITS).map(
    ([seam, pattern], index): Recipe => ({
      name: `${spelled(squareOf(pattern))}-across-tile-corner-${seam}`,
      rules: ["bricks.no-solution"],
      cells: (seam + 7) ** 2,
      plain: seam === 64 || (seam > 64 && index % 9 === 0),
      build: (dice) =>
        withoutCover(() => {
          const bricks = busyBricks(dice, { width: seam + 7, height: seam + 7 }, { x: 1, y: 1 });
          return withPatch(bricks, { x: seam - 1, y: seam - 1 }, squareOf(pattern));
        }),
    }),
  );
  return [...lines, ...corners];
}
