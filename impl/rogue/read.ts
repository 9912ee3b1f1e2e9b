import { FLOOR, START } from "../../spec/rogue/dungeon.ts";
import { byteGridOf, rectangleIn } from "../solver/byte-grid.ts";
import { type Cells, cellsOf, MONSTER, UNKNOWN } from "./cells.ts";
import { countGold, neighbourOffsets } from "./solve.ts";

/** A valid dungeon. Clean input is used as it lies; anything else is the tolerant parser's to mend or refuse. */
export async function readDungeon(input: Buffer, source: string): Promise<Cells> {
  const clean = cleanCells(input);
  if (clean !== undefined) return clean;
  const { parseDungeon } = await import("../../spec/rogue/parse.ts");
  return cellsOf(byteGridOf(parseDungeon(input, source, (rows) => countGold(cellsOf(byteGridOf(rows))))));
}

function cleanCells(input: Buffer): Cells | undefined {
  const grid = rectangleIn(input);
  const start = input.indexOf(START);
  if (grid === undefined || start < 0 || input.includes(START, start + 1)) return undefined;
  // Beside dots, a space may be margin rather than floor.
  if (input.includes(" ") && input.includes(FLOOR)) return undefined;
  const cells = cellsOf(grid);
  const isWatched = neighbourOffsets(cells).some((offset) => cells.flags[cells.start + offset] === MONSTER);
  return isWatched || (cells.seen & UNKNOWN) !== 0 ? undefined : cells;
}
