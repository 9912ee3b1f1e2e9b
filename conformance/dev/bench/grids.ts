import { BRICKS, EMPTY } from "../../../spec/bricks/shape.ts";
import { Random } from "../../../spec/mining/mines/random.ts";
import { FLOOR, GOLD, MONSTERS, START, WALL } from "../../../spec/rogue/dungeon.ts";

export const TINY_DUNGEON = "@....g..\n.......$\n........\n.....h..\n";

/** A cave with walls, gold and monsters strewn at random, thinly enough that most of it can be reached. */
export function bigDungeon(side: number): Buffer {
  const random = new Random(1);
  const mix = FLOOR.repeat(75) + WALL.repeat(20) + GOLD.repeat(3) + "?".repeat(2);
  const middle = side >> 1;
  return squareText(side, (x, y) => {
    if (x === middle && y === middle) return START;
    if (Math.abs(x - middle) <= 3 && Math.abs(y - middle) <= 3) return FLOOR;
    const cell = mix.charAt(random.integer(0, mix.length - 1));
    return cell === "?" ? MONSTERS.charAt(random.integer(0, MONSTERS.length - 1)) : cell;
  });
}

/** Random bricks and gaps, on a lattice that is shifted on both axes. It has a cover, so all of it is printed. */
export function bigShape(side: number): Buffer {
  const random = new Random(1);
  const fillings = [...Object.values(BRICKS), EMPTY.repeat(4)];
  const latticeRow: string[] = [];
  return squareText(side, (x, y) => {
    if (Math.min(x, y) === 0 || Math.max(x, y) === side - 1) return EMPTY;
    const corner = 2 * ((y - 1) % 2) + ((x - 1) % 2);
    if (corner === 0) latticeRow[x >> 1] = random.pick(fillings);
    return latticeRow[(x - 1) >> 1]?.charAt(corner) ?? EMPTY;
  });
}

function squareText(side: number, cell: (x: number, y: number) => string): Buffer {
  const text = Buffer.alloc(side * (side + 1), "\n");
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) text[y * (side + 1) + x] = cell(x, y).charCodeAt(0);
  }
  return text;
}
