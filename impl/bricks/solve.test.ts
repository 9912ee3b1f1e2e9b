import fc from "fast-check";
import { expect, test } from "vitest";
import { parseShape } from "../../spec/bricks/parse.ts";
import { gridText, sketch } from "../../spec/grid.ts";
import { byteGridOf, textOf } from "../solver/byte-grid.ts";
import { readShape } from "./read.ts";
import { coverShape } from "./solve.ts";

test.each([
  ["00..00.00.0000/0000..0000.00.", "11..33.45.6677/1122..4455.67."],
  [".00./..0.", ".66./..6."],
  [".00/.00/.0.", ".22/.77/.7."],
  ["0", undefined],
  ["0/0", undefined],
  ["0./.0", undefined],
  ["00.00/00...", undefined],
  [".0/00/00/00", ".4/44/11/11"],
])("%s gives %s", (rows, cover) => {
  const shape = byteGridOf(sketch(rows));
  expect(coverShape(shape) ? textOf(shape).toString() : undefined).toBe(cover && gridText(sketch(cover)));
});

test("5,420 of the shapes up to 4 x 4 have a cover", () => {
  let covered = 0;
  for (let width = 1; width <= 4; width++) {
    for (let height = 1; height <= 4; height++) {
      for (let bits = 1; bits < 2 ** (width * height); bits++) {
        const cells = bits
          .toString(2)
          .padStart(width * height, "0")
          .replaceAll("0", ".")
          .replaceAll("1", "0");
        if (coverShape(byteGridOf(cells.match(new RegExp(`.{${width}}`, "g"))))) covered++;
      }
    }
  }
  expect(covered).toBe(5420);
});

test("the fast path reads and refuses exactly as the parser does", async () => {
  const row = fc.string({ unit: fc.constantFrom(".", "0"), minLength: 10, maxLength: 10 });
  const texts = fc.tuple(fc.array(row, { minLength: 1 }), fc.constantFrom("\n", "\r\n"), fc.boolean());
  const outcome = (read) =>
    read().then(
      (grid) => textOf(grid).toString(),
      (error) => error.message,
    );
  await fc.assert(
    fc.asyncProperty(texts, fc.nat(), fc.nat(255), async ([rows, lineEnd, ended], place, byte) => {
      const bytes = Buffer.from(rows.join(lineEnd) + (ended ? lineEnd : ""));
      bytes[place % (2 * bytes.length)] = byte;
      const parsed = await outcome(async () => byteGridOf(parseShape(bytes, "s")));
      expect(await outcome(() => readShape(bytes, "s"))).toBe(parsed);
    }),
    { numRuns: 2000 },
  );
});
