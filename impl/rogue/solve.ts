import { GOLD, MONSTERS, NEIGHBOURS, START, WALL } from "../../spec/rogue/dungeon.ts";
import type { ByteGrid } from "../solver/byte-grid.ts";

// A set of neighbours is a byte: bit n stands for NEIGHBOURS[n]. These two flags are a byte apart, so shifting
// each neighbour's flags by its n gathers the set of open neighbours and the set of monsters in one number.
const OPEN = 1;
const MONSTER = 1 << 8;

const GOLD_BYTE = GOLD.charCodeAt(0);

const FLAGS = new Uint16Array(256).fill(OPEN);
FLAGS[WALL.charCodeAt(0)] = 0;
for (const monster of MONSTERS) FLAGS[monster.charCodeAt(0)] = MONSTER;

/** For each set of neighbouring monsters, the steps that leave the sight of them all. */
const QUIET_STEPS = new Uint8Array(256).fill(0xff);
for (const [bit, monster] of NEIGHBOURS.entries()) {
  let quiet = 0;
  for (const [index, step] of NEIGHBOURS.entries()) {
    if (Math.abs(step.x - monster.x) > 1 || Math.abs(step.y - monster.y) > 1) quiet |= 1 << index;
  }
  for (let others = 0; others < 1 << bit; others++) {
    QUIET_STEPS[others | (1 << bit)] = (QUIET_STEPS[others] as number) & quiet;
  }
}

/** How far apart in the bytes a cell and each of its neighbours are. */
export function neighbourOffsets({ stride }: ByteGrid): number[] {
  return NEIGHBOURS.map(({ x, y }) => y * stride + x);
}

/**
 * The gold that the rogue can reach in a valid dungeon.
 * `arrivals`, if given, gets for each reached cell but the start the step that first led to it, as a set of one.
 */
export function countGold(dungeon: ByteGrid, arrivals?: Uint8Array): number {
  const { bytes, stride } = dungeon;
  const margin = stride + 1;
  const cells = flagCells(dungeon, margin);
  const offsets = neighbourOffsets(dungeon);
  const pending = new Int32Array(bytes.length);
  let pendingCount = 1;
  let gold = 0;
  pending[0] = margin + bytes.indexOf(START);
  cells[pending[0]] = 0;
  while (pendingCount > 0) {
    const here = pending[--pendingCount] as number;
    if (bytes[here - margin] === GOLD_BYTE) gold++;
    const around = flagsAround(cells, here, stride);
    for (let steps = around & (QUIET_STEPS[around >> 8] as number); steps !== 0; steps &= steps - 1) {
      const step = steps & -steps;
      const there = here + (offsets[31 - Math.clz32(step)] as number);
      cells[there] = 0;
      pending[pendingCount++] = there;
      if (arrivals !== undefined) arrivals[there - margin] = step;
    }
  }
  return gold;
}

/** Every cell's flags. The line ends, and a margin before and after, are walls, so no step needs a bounds check. */
function flagCells({ bytes, width, height, stride }: ByteGrid, margin: number): Uint16Array {
  const cells = new Uint16Array(height * stride + 2 * margin);
  for (let y = 0; y < height; y++) {
    for (let at = y * stride, end = at + width; at < end; at++) {
      cells[margin + at] = FLAGS[bytes[at] as number] as number;
    }
  }
  return cells;
}

function flagsAround(cells: Uint16Array, here: number, stride: number): number {
  const above = here - stride;
  const below = here + stride;
  return (
    (cells[above - 1] as number) |
    ((cells[above] as number) << 1) |
    ((cells[above + 1] as number) << 2) |
    ((cells[here - 1] as number) << 3) |
    ((cells[here + 1] as number) << 4) |
    ((cells[below - 1] as number) << 5) |
    ((cells[below] as number) << 6) |
    ((cells[below + 1] as number) << 7)
  );
}
