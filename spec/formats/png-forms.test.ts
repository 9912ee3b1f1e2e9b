import { inflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scramble } from "../random.ts";
import { decodePng } from "./png.ts";
import { encodePngAs, PNG_FILTERS, PNG_FORMS } from "./png-forms.ts";
import { criticalChunks } from "./png-structure.ts";

function image(width, height, hasAlpha = false) {
  const pixels = Uint32Array.from(
    { length: width * height },
    (_, index) => ((scramble(index) >>> 0) % 7) * 0x1f3355,
  );
  return { width, height, pixels, ...(hasAlpha && { alpha: Uint8Array.from(pixels) }) };
}

const idats = (forms) =>
  criticalChunks(encodePngAs(image(40, 30), forms), "test").flatMap(({ type, data }) =>
    type === "IDAT" ? [data] : [],
  );

test("any mix of forms keeps the colours", () => {
  const side = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(side, side, fc.boolean(), fc.subarray([...PNG_FORMS]), (width, height, hasAlpha, forms) => {
      expect(decodePng(encodePngAs(image(width, height, hasAlpha), forms), "test")).toEqual(
        image(width, height),
      );
    }),
  );
});

test("the rows take the chosen filters, and no others", () => {
  const filtersIn = (forms) =>
    new Set(inflateSync(Buffer.concat(idats(forms))).filter((_, at) => at % 121 === 0));
  expect(filtersIn(["filter-paeth"])).toEqual(new Set([4]));
  expect(filtersIn(PNG_FILTERS)).toEqual(new Set([0, 1, 2, 3, 4]));
});

// RFC 1951: a block starts with a bit that says whether it is the last, and two for its type.
test.each([
  [["stored-blocks"], 0b001],
  [["fixed-blocks"], 0b011],
  [["dynamic-blocks"], 0b101],
  [["fixed-blocks", "dynamic-blocks"], 0b010],
])("with %s, the first block starts with the bits of %d", (forms, bits) => {
  expect(idats(forms)[0][2] & 0b111).toBe(bits);
});

test("the IDAT chunks take the chosen lengths in turn", () => {
  const lengths = idats(["idat-of-1-byte", "idat-of-7-bytes"]).map(({ length }) => length);
  expect(lengths.slice(0, 4)).toEqual([1, 7, 1, 7]);
});
