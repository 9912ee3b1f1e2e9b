import { FLOOR, GOLD, MONSTERS, START, WALL } from "../../spec/rogue/dungeon.ts";
import { type ByteGrid, byteGridOf, rectangleIn } from "../solver/byte-grid.ts";
import { countGold, neighbourOffsets } from "./solve.ts";

const DOT = 1;
const SPACE = 2;
const MONSTER = 4;
const UNKNOWN = 8;

const KINDS = new Uint8Array(256).fill(UNKNOWN);
for (const [characters, kind] of [
  [START + GOLD + WALL, 0],
  [FLOOR, DOT],
  [" ", SPACE],
  [MONSTERS, MONSTER],
] as const) {
  for (const character of characters) KINDS[character.charCodeAt(0)] = kind;
}

/** A valid dungeon. Clean input is used where it lies; anything else is the tolerant parser's to mend or refuse. */
export async function readDungeon(input: Buffer, source: string): Promise<ByteGrid> {
  const grid = rectangleIn(input);
  if (grid !== undefined && hasPlainCells(grid) && hasOneSafeStart(grid)) return grid;
  const { parseDungeon } = await import("../../spec/rogue/parse.ts");
  return byteGridOf(parseDungeon(input, source, (rows) => countGold(byteGridOf(rows))));
}

function hasPlainCells({ bytes, width, height, stride }: ByteGrid): boolean {
  let seen = 0;
  for (let y = 0; y < height; y++) {
    for (let at = y * stride, end = at + width; at < end; at++) seen |= KINDS[bytes[at] as number] as number;
  }
  // Beside dots, a space may be margin rather than floor.
  return (seen & UNKNOWN) === 0 && (seen & (DOT | SPACE)) !== (DOT | SPACE);
}

function hasOneSafeStart(grid: ByteGrid): boolean {
  const start = grid.bytes.indexOf(START);
  if (start < 0 || grid.bytes.includes(START, start + 1)) return false;
  return neighbourOffsets(grid).every((offset) => KINDS[grid.bytes[start + offset] ?? 0] !== MONSTER);
}
