import { expect, test } from "vitest";
import { damagedCopies, expectValueOrInputError, SAVED_FORMS } from "../../formats/testing/files.ts";
import { formatEquipment, formatMinerals, parseEquipment, parseMinerals } from "./tables.ts";

const MINERAL_TEXT = "Mineral_Name Color Value Hardness\nclay (157,91,0) -2 3\nruby (255,0,1) 500 21\n";
const MINERALS = [
  { name: "clay", colour: 0x9d5b00, value: -2, hardness: 3 },
  { name: "ruby", colour: 0xff0001, value: 500, hardness: 21 },
];
const EQUIPMENT_TEXT = "Equipment_Name Cost Initial_Value\nold_cutter 200 87.5\nbattery 0 100\n";
const EQUIPMENT = [
  { name: "old_cutter", cost: 200, initial: 87.5 },
  { name: "battery", cost: 0, initial: 100 },
];

test("tables are written in the published format", () => {
  expect(formatMinerals(MINERALS)).toBe(MINERAL_TEXT);
  expect(formatEquipment(EQUIPMENT)).toBe(EQUIPMENT_TEXT);
});

test.each([
  ...SAVED_FORMS,
  ["with tabs", (text) => text.replaceAll(" ", "\t")],
  ["aligned", (text) => text.replaceAll(" ", " \t  ")],
  ["with blank lines and comments", (text) => text.replaceAll("\n", "\n\n# a note\n")],
  ["under a title", (text) => `Survey of 3 May 2015\n\n${text}`],
  ["with no header", (text) => text.replace(/.*\n/, "")],
  ["with a header in capitals", (text) => text.replace(/.*/, (header) => header.toUpperCase())],
  ["with spaces in its titles", (text) => text.replace(/.*/, (header) => header.replaceAll("_", " "))],
  ["with a header in German", (text) => text.replace(/.*/, "Stoff Farbe Wert Härte")],
  ["with its header twice", (text) => text.replace(/(.*\n)(.*\n)/, "$1$2$1")],
  ["with spaces in a colour", (text) => text.replaceAll(",", ", ").replaceAll("(", "( ")],
  ["as CSV", (text) => text.replace(/\(.*\)/g, '"$&"').replaceAll(" ", ",")],
  ["as CSV, all quoted", (text) => text.replace(/\S+/g, '"$&"').replaceAll(" ", ",")],
  ["as CSV, unquoted, with spaces", (text) => text.replaceAll(" ", ", ")],
  ["as CSV with empty cells", (text) => `${text.replaceAll(" ", ",").replaceAll("\n", ",,\n")},,,,\n`],
  ["with a column of notes", (text) => text.replaceAll(" ", ";").replaceAll("\n", ";note\n")],
  ["as European CSV", (text) => `sep=;\n${text.replaceAll(" ", ";").replace(".", ",")}`],
  ["as Markdown", (text) => text.replace(/^| |(?<=.)$/gm, " | ").replace("\n", "\n|---|---|\n")],
])("a table saved %s", (_, save) => {
  expect(parseMinerals(Buffer.from(save(MINERAL_TEXT)), "f")).toEqual(MINERALS);
  expect(parseEquipment(Buffer.from(save(EQUIPMENT_TEXT)), "f")).toEqual(EQUIPMENT);
});

test("a mineral's name may have several words where they cannot be taken for fields", () => {
  expect(parseMinerals(Buffer.from("blue clay;(0,0,1);0;1"), "f")).toMatchObject([{ name: "blue_clay" }]);
});

test("a header alone is an empty table", () => {
  expect(parseMinerals(Buffer.from("Mineral_Name Color Value Hardness\n"), "f")).toEqual([]);
});

test.each([
  ["", "f: the file is empty"],
  ["clay (1,2) 0 3\nruby (1,2,3) 0 3", "f:1: the colour must be"],
  ["header\nclay (1,2,256) 0 3", "f:2: the colour must be"],
  ["header\nclay (1,2,010) 0 3", "no leading zero"],
  ["header\nclay (1,2,3) 0", "f:2: expected 4 fields (name, colour, value, hardness), but found 3"],
  ["header\nclay (1,2,3) 0.5 3", 'the value must be a whole number with no separators, not "0.5"'],
  ["header\nclay (1,2,3) 1,000 3", 'not "1,000"'],
  ["header\nclay (1,2,3) 1.000 3", 'not "1.000"'],
  ["header\nclay (1,2,3) 0 -3", "the hardness must be a whole number, 0 or more"],
  ["header\n#clay (1,2,3) 0 3", "f:2: the published controller reads this line as a row"],
  [
    "Name Color Hardness Value\nclay (1,2,3) 0 3",
    "f:1: the columns must be in the order name, colour, value",
  ],
  [EQUIPMENT_TEXT, "f:2: expected 4 fields"],
])("the mineral table %j is refused", (text, message) => {
  expect(() => parseMinerals(Buffer.from(text), "f")).toThrow(message);
});

test.each([
  ["header\ncutter -1 100", "f:2: the cost must be a whole number, 0 or more"],
  ["header\ncutter 1 inf", "f:2: the initial value must be a number"],
  ["header\ncutter;1;1,500", 'not "1,500"'],
  ["header\nbig cutter,1,100", 'the name must be one word that names an item, not "big cutter"'],
  ["header\ncutter 1 100\nTotal 1 100", "f:3: the name must be"],
  ["Name,Initial,Cost\ncutter,100,1", "f:1: the columns must be in the order name, cost, initial value"],
])("the equipment table %j is refused", (text, message) => {
  expect(() => parseEquipment(Buffer.from(text), "f")).toThrow(message);
});

test("any bytes give valid minerals or a message", () => {
  expectValueOrInputError(parseMinerals, damagedCopies(Buffer.from(MINERAL_TEXT)), (minerals) => {
    expect(formatMinerals(minerals)).toMatch(/^.*\n(\S+ \(\d+,\d+,\d+\) -?\d+ \d+\n)*$/);
  });
});

test("any bytes give valid equipment or a message", () => {
  expectValueOrInputError(parseEquipment, damagedCopies(Buffer.from(EQUIPMENT_TEXT)), (equipment) => {
    expect(formatEquipment(equipment)).toMatch(/^.*\n(\S+ \d+ -?\d[\d.e-]*\n)*$/);
  });
});
