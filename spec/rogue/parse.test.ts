import { expect, test } from "vitest";
import { damagedCopies, expectValueOrInputError, SAVED_FORMS } from "../formats/testing/files.ts";
import { areaOf, sketch } from "../grid.ts";
import { hasSafeStart } from "./dungeon.ts";
import { parseDungeon } from "./parse.ts";

const SAMPLE = "@.#.\n...&\n$.Z.\n";

test.each(SAVED_FORMS)("a dungeon saved %s", (_, save) => {
  expect(parseDungeon(save(SAMPLE), "f")).toEqual(["@.#.", "...&", "$.Z."]);
});

test.each([
  ["spaces", "   \n @ \n $ \n", ".../.@./.$."],
  ["spaces that an editor trimmed", " @\n\n#  $\n", ".@../..../#..$"],
  ["spaces, between empty lines", "\n@ \n $\n\n", "@./.$"],
  ["spaces and dots", "@. \n .$\n", "@../..$"],
])("floor drawn with %s", (_, text, rows) => {
  expect(parseDungeon(Buffer.from(text), "f")).toEqual(sketch(rows));
});

test.each([
  ["@#$\n\n", 2],
  ["\n@#$\n", 1],
  [" @\n##  \n$\n", 2],
])("the blank edge of %j is refused only if it changes the answer", (text, line) => {
  expect(() => parseDungeon(Buffer.from(text), "f", areaOf)).toThrow(`f:${line}: the answer depends`);
  expect(parseDungeon(Buffer.from(text), "f", () => 7).join("")).toContain("@");
});

test.each([
  ["..$\n", "f: the dungeon has no start"],
  ["\n@..\n..@\n", "f:3:3: a second start (@); the first is on line 2"],
  [".@.\n..g\n", 'f:1:2: the start is next to the monster "g"'],
  ["@.1\n", 'f:1:3: unknown character "1"'],
  ["@\t$\n", 'f:1:2: unknown character "<U+0009>"'],
  ["@…$\n", 'f:1:2: unknown character "…"'],
  ["@...\n..$\n", "f:2: this row has 3 cells, but line 1 has 4"],
])("%j is refused", (text, message) => {
  expect(() => parseDungeon(Buffer.from(text), "f")).toThrow(message);
});

test.each([SAMPLE, SAMPLE.replaceAll(".", " ")])(
  "any damage to %j gives a dungeon or a message",
  (sample) => {
    expectValueOrInputError(parseDungeon, damagedCopies(Buffer.from(sample)), (dungeon) => {
      expect(dungeon.join("")).toMatch(/^[.@$#a-zA-Z*&]+$/);
      expect(new Set(dungeon.map((row) => row.length)).size).toBe(1);
      expect(hasSafeStart(dungeon)).toBe(true);
    });
  },
);
