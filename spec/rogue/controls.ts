import { widthOf } from "../grid.ts";
import { mapCells, pad } from "../grid-transforms.ts";
import type { Control } from "../rule.ts";
import { type Dungeon, isMonster, WALL } from "./dungeon.ts";

export function dungeonControls(dungeon: Dungeon): Control<Dungeon>[] {
  const [width, height] = [widthOf(dungeon), dungeon.length];
  // Square, so that a width taken for a height does no harm either.
  const side = Math.max(width, height) + 2;
  const walledIn = pad(dungeon, WALL, {
    left: 1,
    top: 1,
    right: side - width - 1,
    bottom: side - height - 1,
  });
  return [
    ...(side <= 100
      ? [{ rules: ["rogue.bounds"] as const, change: "with walls all round the dungeon", input: walledIn }]
      : []),
    {
      rules: ["rogue.awareness", "rogue.wake"],
      change: "with no monsters",
      input: mapCells(dungeon, (cell) => (isMonster(cell) ? WALL : cell)),
    },
  ];
}
