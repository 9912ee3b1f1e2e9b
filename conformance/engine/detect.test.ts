import { join } from "node:path";
import { expect, test } from "vitest";
import { CONVENTIONS, right } from "../dev/testing/golfed.ts";
import { sandbox } from "../dev/testing/runner.ts";
import { rogueSource } from "../dev/testing/solvers.ts";
import { loadTarget } from "../targets/index.ts";
import { findConvention } from "./detect.ts";

const PATIENT = 120;

/** The file is taken for a function, so that no process is started for each of a program's conventions. */
async function find(target, source, options = {}) {
  const file = join(sandbox({ "f.js": source }).folder, "f.js");
  return findConvention(await loadTarget(target), { function: file, ...options }, PATIENT);
}

const golfed = (name) => right(CONVENTIONS.find(([, file]) => file === name)[3]);

test("finds a form, an order and currying together", async () => {
  expect(await find("rogue", golfed("curried.js"))).toMatchObject({
    input: "flat",
    arguments: "height,width,grid",
    curried: true,
    alphabet: undefined,
  });
});

test("finds the convention of a function that is wrong on some small cases, and not of its right helper", async () => {
  const source = `${rogueSource()};f = (rows) => Math.min(3, solve(rows.map((row) => row.replaceAll(".", "g")).join("\\n")))`;
  expect(await find("rogue", source)).toMatchObject({ input: "lines", alphabet: " @$#" });
});

test("overrules a flag that does not fit, and keeps the other options", async () => {
  expect(await find("rogue", golfed("arrow.js"), { input: "matrix", seed: 7 })).toMatchObject({
    input: undefined,
    seed: 7,
  });
});

test.each([
  ["the given one fits", "rogue", golfed("arrow.js")],
  ["the answer is a constant", "rogue", "s => 3"],
  ["the function never finds a cover", "bricks", "s => ''"],
])("gives no convention if %s", async (_name, target, source) => {
  expect(await find(target, source)).toBeUndefined();
});
