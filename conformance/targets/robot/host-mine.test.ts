import { join } from "node:path";
import { expect, test } from "vitest";
import { encodePng } from "../../../spec/formats/png.ts";
import { worldFiles } from "../../../spec/mining/files/folder.ts";
import { STANDARD_CONFIG, STANDARD_MINERALS } from "../../../spec/mining/standard.ts";
import { rgb } from "../../../spec/mining/world.ts";
import { sandbox } from "../../dev/testing/runner.ts";
import { hostMines } from "./host-mine.ts";

const RUBY = rgb(255, 0, 0);
const png = (colour, width = 300, height = 50) =>
  encodePng({ width, height, pixels: new Uint32Array(width * height).fill(colour) });

function read(files, ...paths) {
  const { folder } = sandbox(files);
  return hostMines(
    paths.map((path) => join(folder, path)),
    "classic",
    [],
  );
}

test("a bare image is played with the standard values, or with the files beside it", () => {
  const files = {
    "cave.png": png(RUBY),
    "b/cave.PNG": png(RUBY),
    "b/cfg.py": "START_X = 20\nMINEIMAGE = 'x.png'",
  };
  const [alone, beside] = read(files, "cave.png", "b/cave.PNG");
  expect(alone).toMatchObject({ name: "cave", warnings: [] });
  expect(alone.world()).toMatchObject({
    config: { ...STANDARD_CONFIG, MINEIMAGE: "cave.png" },
    minerals: STANDARD_MINERALS,
  });
  expect(beside.world().config).toMatchObject({ START_X: 20, MINEIMAGE: "cave.PNG" });
});

test("no two mines get one name", () => {
  const paths = ["a/pit.png", "pit-3.png", "b/pit.png"];
  const mines = read(Object.fromEntries(paths.map((path) => [path, png(RUBY)])), ...paths);
  expect(new Set(mines.map(({ name }) => name)).size).toBe(3);
});

test.each([
  ["testmine.png", "a/table.txt", "b/table.txt"],
  ["testmine.png", "a/table.txt", "b/TABLE.txt"],
  ["testmine.png", "a/cfg.py", "b/robot.log"],
  ["old/finalmine.png", "rocks.txt", "shop.txt"],
  ["-mine.png", "rocks.txt", "shop.txt"],
])("%s, %s and %s are copied under names that cannot clash", (image, minerals, equipment) => {
  const files = {
    "cfg.py": `MINEIMAGE = '${image}'\nMINERALFILE = '${minerals}'\nEQUIPMENTFILE = '${equipment}'`,
    [image]: png(RUBY),
    [minerals]: "Name Color Value Hardness\nruby (255,0,0) 5 1",
    [equipment]: "Name Cost Initial\nhat 1 1",
  };
  const copies = worldFiles(read(files, ".")[0].world());
  expect([...copies.keys()]).toEqual(["cfg.py", "testmine.png", "mineraldata.txt", "equipment.txt"]);
  expect([copies.get("mineraldata.txt"), copies.get("equipment.txt")]).toEqual([
    expect.stringContaining("ruby"),
    expect.stringContaining("hat"),
  ]);
});

test.each([
  [{ "testmine.png": png(RUBY, 100) }, /start \(270, 28\) is outside the image of 100 x 50/],
  [{ "testmine.png": png(RUBY, 272) }, /leaves a robot of size 11 no room/],
  [{ "cfg.py": "ENDSHIFT = 0" }, /over before it starts/],
  [
    { "testmine.png": png(rgb(254, 1, 0)) },
    /Only 0 of 15,000 pixels .* \(254,1,0\) is nearest to gem_ore4 \(255,0,0\)/,
  ],
  [{ "testmine.png": png(rgb(157, 91, 46)) }, /No pixel .* worth anything\.$/],
  [
    { "mineraldata.txt": "Name Color Value Hardness\n" },
    /Only 0 of 15,000 pixels have a colour from the mineral table\.$/,
  ],
  [{ "mineraldata.txt": "ruby (255,0,0) 5 1\n" }, /mineraldata\.txt: .* no header .* "ruby"/],
  [{ "equipment.txt": "\uFEFFhat 1 1\r\ncap 2 2\r\n" }, /equipment\.txt: .* no header .* "hat"/],
])("doubtful mine %# gets its one warning", (files, warning) => {
  expect(read({ "testmine.png": png(RUBY), ...files }, ".")[0].warnings).toEqual([
    expect.stringMatching(warning),
  ]);
});

test("a table whose first line is blank loses no row, and gets no warning", () => {
  expect(read({ "testmine.png": png(RUBY), "equipment.txt": "\nhat 1 1\n" }, ".")[0].warnings).toEqual([]);
});

test.each([
  ["gone", /gone: no such folder or image/],
  ["notes.txt", /notes\.txt: .*PNG/],
])("--mines %s is refused by name", (path, message) => {
  expect(() => read({ "notes.txt": "hello" }, path)).toThrow(message);
});
