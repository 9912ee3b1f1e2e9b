import { crc32, deflateSync } from "node:zlib";
import fc from "fast-check";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { decodePng, encodePng } from "./png.ts";
import { damagedCopies, expectValueOrInputError } from "./testing/files.ts";

function chunk(type, data) {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** A PNG from its parts. Each row of `rows` starts with its filter, 0. */
function png({ width = 2, height = 1, depth = 8, type = 2, interlace = 0, chunks = [], rows }) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, type, 0, 0, interlace]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const body = [chunk("IHDR", header), ...chunks, chunk("IDAT", deflateSync(Buffer.from(rows)))];
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...body, chunk("IEND", [])]);
}

const rows = [0, 1, 2, 3, 4, 5, 6];
const plain = png({ rows });
const palette = chunk("PLTE", [4, 5, 6, 1, 2, 3]);

test.each([
  ["RGB", plain],
  ["RGB with a transparent colour", png({ rows, chunks: [chunk("tRNS", [0, 1, 0, 2, 0, 3])] })],
  ["RGBA", png({ type: 6, rows: [0, 1, 2, 3, 0, 4, 5, 6, 128] })],
  ["a palette of depth 1", png({ type: 3, depth: 1, chunks: [palette], rows: [0, 0b10000000] })],
  ["16 bits, by the high byte", png({ depth: 16, rows: [0, 1, 255, 2, 0, 3, 200, 4, 4, 5, 5, 6, 6] })],
  ["interlacing", png({ interlace: 1, rows: [0, 1, 2, 3, 0, 4, 5, 6] })],
  ["a gamma, which is not applied", png({ rows, chunks: [chunk("gAMA", [0, 0, 100, 0])] })],
  ["bytes after its end", Buffer.concat([plain, Buffer.from("\n")])],
])("an image with %s has its colours", (_, bytes) => {
  expect(decodePng(bytes, "f")).toEqual({ width: 2, height: 1, pixels: Uint32Array.of(0x010203, 0x040506) });
});

test("grey is scaled to 8 bits, transparent or not", () => {
  const bytes = png({ type: 0, depth: 2, chunks: [chunk("tRNS", [0, 1])], rows: [0, 0b01110000] });
  expect([...decodePng(bytes, "f").pixels]).toEqual([0x555555, 0xffffff]);
});

test.each([
  ["an empty file", Buffer.alloc(0), "the file is empty"],
  ["a JPEG", Buffer.from("ffd8ffe000104a464946", "hex"), "not a PNG"],
  ["a flipped bit", plain.map((byte, index) => (index === 43 ? byte ^ 1 : byte)), "checksum of the IDAT"],
  ["too few pixels", png({ height: 2, rows }), "has 7 of its 14 bytes"],
  ["too many pixels", png({ width: 1, rows }), "longer than its size allows"],
  ["no width", png({ width: 0, rows }), "its size is 0 x 1"],
  ["an impossible depth", png({ depth: 4, rows }), "no colour type 2 of depth 4"],
  ["an index past the palette", png({ type: 3, chunks: [palette], rows: [0, 0, 2] }), "not in palette"],
  ["a huge size", png({ width: 20_000, height: 20_000, rows }), "limit of 100,000,000 cells"],
  ["a size at the limit, but no pixels", png({ width: 10_000, height: 10_000, rows }), "has 7 of its"],
])("%s is refused", (_, bytes, cause) => {
  expect(() => decodePng(bytes, "f")).toThrow(cause);
});

test("an image cut off anywhere says so", () => {
  for (let length = 8; length < plain.length; length++) {
    expect(() => decodePng(plain.subarray(0, length), "f")).toThrow(`cut off after ${length} bytes`);
  }
});

test("a mine is written as RGB, or as RGBA with its colours unblended", () => {
  const mine = { width: 1, height: 2, pixels: Uint32Array.of(0x010203, 0xfffefd) };
  const opaque = PNG.sync.read(encodePng(mine));
  const clear = PNG.sync.read(encodePng({ ...mine, alpha: Uint8Array.of(0, 9) }));
  expect([opaque.colorType, ...opaque.data]).toEqual([2, 1, 2, 3, 255, 255, 254, 253, 255]);
  expect([clear.colorType, ...clear.data]).toEqual([6, 1, 2, 3, 0, 255, 254, 253, 9]);
});

test("any bytes give an image or a message", () => {
  // Random damage nearly always stops at a checksum, so some files are wrong only in what their chunks say.
  const wellFramed = fc.record({
    width: fc.nat(3),
    height: fc.nat(2),
    depth: fc.constantFrom(1, 3, 8, 16),
    type: fc.nat(6),
    interlace: fc.nat(2),
    chunks: fc.subarray([palette, chunk("tRNS", [0]), chunk("IHDR", []), chunk("WHAT", [1])]),
    rows: fc.array(fc.nat(5), { maxLength: 8 }),
  });
  expectValueOrInputError(decodePng, fc.oneof(damagedCopies(plain), wellFramed.map(png)), (mine) =>
    expect(mine.pixels).toHaveLength(mine.width * mine.height),
  );
});
