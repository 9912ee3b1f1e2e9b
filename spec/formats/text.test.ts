import { expect, test } from "vitest";
import { damagedCopies, expectValueOrInputError } from "./testing/files.ts";
import { decodeSmallText, decodeText, quote } from "./text.ts";

test.each([
  ["UTF-8", Buffer.from("Géode")],
  ["Latin-1", Buffer.from("G\xe9ode", "latin1")],
  ["UTF-16", Buffer.from("Géode", "utf16le")],
  ["UTF-8 with two marks", Buffer.from("\uFEFF\uFEFFGéode")],
])("%s keeps its letters", (_, bytes) => {
  expect(decodeText(bytes, "f")).toBe("Géode");
});

test.each([
  ["a zip file, such as a workbook", "PK\x03\x04\x14\0\0\0\x08\0abcdefghijklmnop", "not a text file"],
  ["UTF-16 that is cut off", "\xff\xfea\0b", "damaged UTF-16"],
])("%s is refused", (_, bytes, cause) => {
  expect(() => decodeText(Buffer.from(bytes, "latin1"), "f")).toThrow(cause);
});

test("a small file may have 1 MiB and no more", () => {
  expect(decodeSmallText(Buffer.alloc(2 ** 20, "a"), "f")).toHaveLength(2 ** 20);
  expect(() => decodeSmallText(Buffer.alloc(2 ** 20 + 1, "a"), "f")).toThrow("limit of 1 MiB");
});

test("a quotation shows invisible characters", () => {
  expect(quote("a b\u00a0\x1b")).toBe('"a b<U+00A0><U+001B>"');
});

test("any bytes give text with plain line ends, or a message", () => {
  const inputs = damagedCopies(Buffer.from("\uFEFFone\r\ntwo\r\n", "utf16le"));
  expectValueOrInputError(decodeText, inputs, (text) => expect(text).not.toMatch(/[\r\0]/));
});
