import { expect, test } from "vitest";
import { damagedCopies, expectValueOrInputError, SAVED_FORMS } from "../../formats/testing/files.ts";
import { STANDARD_CONFIG } from "../standard.ts";
import { formatConfig, parseConfig } from "./config.ts";

const SAMPLE = `# A short shift
MINEIMAGE = "pit #2.png"  # not the usual one
START_DIR='left'
ENDSHIFT = (2 + 1) * 60 * 60
TIMELIMIT = .25
`;

const parse = (text) => parseConfig(Buffer.from(text), "cfg.py");

test.each(SAVED_FORMS)("cfg.py saved %s", (_, save) => {
  const config = { MINEIMAGE: "pit #2.png", START_DIR: "left", ENDSHIFT: 10_800, TIMELIMIT: 0.25 };
  expect(parseConfig(save(SAMPLE), "cfg.py")).toEqual(config);
});

test.each([
  ["1001 / 2", 500],
  ["-7 / 2", -4],
  ["7.0 / 2 * 2", 7],
  ["7 // 2.0", 3],
  ["-7 % 3", 2],
  ["10 - 3 - 2 + 2 * 3", 11],
  ["-2 ** 2", -4],
  ["2 ** 3 ** 2", 512],
  ["2 ** -1 * 4", 2],
  ["0x1E + 5L + 007 + 1e2", 142],
  ["(1 +  # one\n 2) \\\n * 3", 9],
])("%j is %d, as in Python 2", (expression, value) => {
  expect(parse(`START_X = ${expression}`)).toEqual({ START_X: value });
});

test.each([
  [String.raw`'it\'s'`, "it's"],
  [String.raw`'maps\\test.png'`, String.raw`maps\test.png`],
  [String.raw`r'maps\test.png'`, String.raw`maps\test.png`],
  [String.raw`u"maps\deep.png"`, String.raw`maps\deep.png`],
])("the string %s", (literal, value) => {
  expect(parse(`MINEIMAGE = ${literal}`)).toEqual({ MINEIMAGE: value });
});

test("a docstring, a semicolon, an earlier name and a second assignment mean what they do in Python", () => {
  const text = '"""My\nmine"""\nHOURS = 2; ENDSHIFT = 1\nENDSHIFT = HOURS * 3600\n';
  expect(parse(text)).toEqual({ ENDSHIFT: 7200 });
});

test("an unknown name is let through only when it cannot be a misspelling", () => {
  expect(parse(`${formatConfig(STANDARD_CONFIG)}DEBUG = 1\n`)).toEqual(STANDARD_CONFIG);
  expect(() => parse("\nstart_x = 1\n")).toThrow(/^cfg.py:2:1: unknown setting "start_x".*START_X/);
});

test.each([
  ["import os", 'cfg.py:1:1: expected NAME = value at "import"'],
  ["\nSTART_X = int(3)", 'cfg.py:2:11: expected a number or a string in quotes, but found "int"'],
  ["START_X =", "but found the end of the line"],
  ["TIMELIMIT = 0,1", 'cfg.py:1:14: expected the end of the line, but found ","'],
  ["START_X = 2.5", "START_X must be a whole number, not 2.5"],
  ["START_X = '2'", 'START_X must be a whole number, not the string "2"'],
  ["START_DIR = 'Down'", "START_DIR must be left, right, up or down"],
  ["INITTIME = -1", "INITTIME must be a number of seconds, 0 or more"],
  ["START_Y = 028", 'Python 2 reads "028" as octal'],
  ["START_X = 1 / 0", "division by zero"],
  ["START_X = 9 ** 9 ** 9", "out of range"],
  ["START_X = (1", "expected a closing bracket"],
  ["MINEIMAGE = 'a' * 2", "* works on numbers only"],
  ["MINEIMAGE = 'a.png", "this quote is never closed"],
  [String.raw`MINEIMAGE = 'maps\test.png'`, String.raw`Python reads \t as an escape`],
  [`START_X = ${"(".repeat(100_000)}`, "nested too deeply"],
])("bad cfg.py %#", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test("a written file declares its encoding, which Python 2 needs, and escapes its quotes", () => {
  const text = formatConfig({ ...STANDARD_CONFIG, MINEIMAGE: "l'été\\1.png" });
  expect(text).toMatch(/^# coding: utf-8\nMINEIMAGE = 'l\\'été\\\\1.png'\n/);
});

test("any bytes give settings that can be written and read again, or a message", () => {
  expectValueOrInputError(parseConfig, damagedCopies(Buffer.from(SAMPLE)), (settings) => {
    const config = { ...STANDARD_CONFIG, ...settings };
    expect(parse(formatConfig(config))).toEqual(config);
  });
});
