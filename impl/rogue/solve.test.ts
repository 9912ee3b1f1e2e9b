import fc from "fast-check";
import { expect, test } from "vitest";
import { cellAt, gridText, plus, pointsWhere, sketch, withCell } from "../../spec/grid.ts";
import { COMPASS, hasSafeStart, isMonster } from "../../spec/rogue/dungeon.ts";
import { parseDungeon } from "../../spec/rogue/parse.ts";
import { byteGridOf } from "../solver/byte-grid.ts";
import { cellsOf } from "./cells.ts";
import { readDungeon } from "./read.ts";
import { countGold } from "./solve.ts";
import { findWalk, walkText } from "./walk.ts";

const cellsIn = (rows) => cellsOf(byteGridOf(rows));

test.each([
  ["a lone start", "@", 0],
  ["a diagonal between two walls", "@#/#$", 1],
  ["edges that do not wrap", ".#@/$##", 0],
  ["gold beside a monster, entered from outside its area", "@.$g", 1],
  ["gold that takes two turns in one area", "@..../...g$/.....", 0],
  ["a second step past the same monster", "@.$$/###g", 1],
  ["a corridor along a monster", "###g#/@...$", 0],
  ["a zigzag between two monsters", "@....g../.......$/......../.....g..", 1],
  ["a monster in the corridor", "@.g.$", 0],
])("%s", (_, rows, gold) => {
  expect(countGold(cellsIn(sketch(rows)))).toBe(gold);
});

const dungeons = fc
  .integer({ min: 1, max: 7 })
  .chain((width) =>
    fc.array(fc.string({ unit: fc.constantFrom(..."......$$#g"), minLength: width, maxLength: width }), {
      minLength: 1,
    }),
  )
  .map((rows) => withCell(rows, { x: 0, y: rows.length >> 1 }, "@"))
  .filter(hasSafeStart);

test("the printed walk is legal, collects the printed count, and is linear in length", () => {
  fc.assert(
    fc.property(dungeons, (rows) => {
      const [count, walk, rest] = walkText(findWalk(cellsIn(rows)))
        .toString()
        .split("\n");
      const names = walk === "" ? [] : walk.split(" ");
      const collected = new Set();
      let [here] = pointsWhere(rows, (cell) => cell === "@");
      for (const name of names) {
        const there = plus(here, COMPASS[name]);
        const sensesBoth = (monster) =>
          [here, there].every(({ x, y }) => Math.abs(x - monster.x) <= 1 && Math.abs(y - monster.y) <= 1);
        expect([".", "$", "@"]).toContain(cellAt(rows, there));
        expect(pointsWhere(rows, isMonster).filter(sensesBoth)).toEqual([]);
        if (cellAt(rows, there) === "$") collected.add(`${there.x},${there.y}`);
        here = there;
      }
      expect([count, rest]).toEqual([String(collected.size), ""]);
      expect(names.length).toBeLessThanOrEqual(collected.size === 0 ? 0 : 2 * rows.join("").length);
    }),
  );
});

test("a corridor of a million steps does not overflow the stack", () => {
  const walk = findWalk(cellsIn([`@${".".repeat(999_999)}$`]));
  expect([walk.gold, walk.steps.length]).toEqual([1, 1_000_000]);
});

test("the fast path reads and refuses exactly as the parser does", async () => {
  const edit = fc.tuple(fc.nat(), fc.constantFrom("", " ", "@", "g", "?", "\n", "\r", "."));
  const style = fc.tuple(fc.constantFrom("\n", "\r\n", " \n"), fc.constantFrom(".", " "));
  const outcome = (read) => read().then(countGold, (error) => error.message);
  await fc.assert(
    fc.asyncProperty(dungeons, style, edit, async (rows, [lineEnd, floor], [place, character]) => {
      const text = gridText(rows).replaceAll("\n", lineEnd).replaceAll(".", floor);
      const at = place % text.length;
      const bytes = Buffer.from(text.slice(0, at) + character + text.slice(at + 1));
      const parsed = async () => cellsIn(parseDungeon(bytes, "d", (grid) => countGold(cellsIn(grid))));
      expect(await outcome(() => readDungeon(bytes, "d"))).toBe(await outcome(parsed));
    }),
    { numRuns: 2000 },
  );
});
