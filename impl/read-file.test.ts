import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readInput } from "./read-file.ts";
import { folderWith } from "./testing/reference.ts";

test("a file may be as large as the limit and no larger", () => {
  const path = join(folderWith([["file", "12345"]]), "file");
  expect(readInput(path, 5).toString()).toBe("12345");
  expect(() => readInput(path, 4)).toThrow("larger than the limit of 4 bytes");
});

test("a huge file, an endless one and a folder are refused", () => {
  const folder = folderWith([["sparse", ""]]);
  truncateSync(join(folder, "sparse"), 2 ** 33);
  expect(() => readInput(join(folder, "sparse"))).toThrow("limit of 500 MiB");
  expect(() => readInput("/dev/zero", 2 ** 20)).toThrow("limit of 1 MiB");
  expect(() => readInput(folder)).toThrow("it is a folder");
});
