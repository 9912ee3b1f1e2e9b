import fc from "fast-check";
import { expect } from "vitest";
import { InputError } from "../input-error.ts";

const utf16 = (text: string) => Buffer.from(text, "utf16le");

/** Ways of saving a text file that change nothing in its meaning. */
export const SAVED_FORMS: [string, (text: string) => Buffer][] = [
  ["as it is", (text) => Buffer.from(text)],
  ["with a byte-order mark", (text) => Buffer.from(`\uFEFF${text}`)],
  ["with CRLF", (text) => Buffer.from(text.replaceAll("\n", "\r\n"))],
  ["with CR", (text) => Buffer.from(text.replaceAll("\n", "\r"))],
  ["with CR CR LF", (text) => Buffer.from(text.replaceAll("\n", "\r\r\n"))],
  ["in UTF-16LE, marked", (text) => utf16(`\uFEFF${text}`)],
  ["in UTF-16BE, marked", (text) => utf16(`\uFEFF${text}`).swap16()],
  ["in UTF-16LE, unmarked", (text) => utf16(text)],
  ["in UTF-16BE, unmarked", (text) => utf16(text).swap16()],
  ["with no final newline", (text) => Buffer.from(text.trimEnd())],
  ["between blank lines", (text) => Buffer.from(`\n${text}\n \n`)],
  ["with trailing white space", (text) => Buffer.from(text.replaceAll("\n", " \t\n"))],
  ["indented", (text) => Buffer.from(text.replace(/^(?=.)/gm, "    "))],
  ["with a DOS end-of-file mark", (text) => Buffer.from(`${text}\x1a`)],
];

/** Any bytes at all, and the sample with a few stretches replaced by random bytes or by other stretches of it. */
export function damagedCopies(sample: Uint8Array): fc.Arbitrary<Uint8Array> {
  const place = fc.nat(sample.length);
  const stretch = fc.tuple(place, fc.nat(8)).map(([at, length]) => [...sample.subarray(at, at + length)]);
  const edit = fc.tuple(place, fc.nat(4), fc.oneof(stretch, fc.array(fc.nat(255), { maxLength: 2 })));
  const edited = fc.array(edit, { maxLength: 4 }).map((edits) => {
    const bytes = [...sample];
    for (const [at, removed, inserted] of edits) bytes.splice(at, removed, ...inserted);
    return Uint8Array.from(bytes);
  });
  return fc.oneof(fc.uint8Array({ size: "medium" }), { arbitrary: edited, weight: 9 });
}

/** Asserts that every input gives a value that passes `check`, or a one-line InputError that names the file. */
export function expectValueOrInputError<Value>(
  parse: (bytes: Uint8Array, source: string) => Value,
  inputs: fc.Arbitrary<Uint8Array>,
  check: (value: Value) => void,
) {
  const property = fc.property(inputs, (bytes) => {
    let value: Value;
    try {
      value = parse(bytes, "file");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toMatch(/^file(:[1-9]\d*){0,2}: \P{Cc}+$/u);
      return;
    }
    check(value);
  });
  fc.assert(property, { numRuns: 5 * (fc.readConfigureGlobal().numRuns ?? 100) });
}
