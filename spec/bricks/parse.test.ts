import { expect, test } from "vitest";
import { damagedCopies, expectValueOrInputError, SAVED_FORMS } from "../formats/testing/files.ts";
import { parseShape } from "./parse.ts";

const SAMPLE = "....\n.00.\n000.\n";

test.each(SAVED_FORMS)("a shape saved %s", (_, save) => {
  expect(parseShape(save(SAMPLE), "f")).toEqual(["....", ".00.", "000."]);
});

test.each([
  [" \n", "f: the input is empty"],
  ["..\n..\n", "f: the shape has no full cell"],
  ["\n  00\n  0O\n", 'f:3:4: unknown character "O"'],
  ["00\n 0\n", 'f:2:1: unknown character " "'],
  ["00\n0\n", "f:2: this row has 1 cell, but line 1 has 2"],
  ["00\n\n00\n", "f:2: this row has 0 cells"],
  [`${"0".repeat(10_001)}\n${"0\n".repeat(9_999)}`, "10001 x 10000 is past the limit"],
])("bad shape %#", (text, message) => {
  expect(() => parseShape(Buffer.from(text), "f")).toThrow(message);
});

test("any bytes give a shape or a message", () => {
  expectValueOrInputError(parseShape, damagedCopies(Buffer.from(SAMPLE)), (shape) => {
    expect(shape.join("")).toMatch(/^\.*0[.0]*$/);
    expect(new Set(shape.map((row) => row.length)).size).toBe(1);
  });
});
