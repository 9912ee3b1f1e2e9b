import { expect, test } from "vitest";
import { ALL_OPTIONS } from "../targets/index.ts";
import { checkValues, fromFlags, toFlags } from "./option.ts";

test("options become flags and come back, also when a value looks like a flag", () => {
  const options = { timeout: 0.5, alphabet: "--batch", finalNewline: false, dimensions: true };
  const flags = toFlags(ALL_OPTIONS, { ...options, batch: false, runs: 3 }, "program");
  expect(flags).toEqual(["--timeout", "0.5", "--dimensions", "--alphabet", "--batch", "--no-final-newline"]);
  expect(fromFlags(ALL_OPTIONS, [...flags, "--run", "a", "--run", "b"])).toEqual({
    ...options,
    run: ["a", "b"],
  });
});

test.each([
  [{ jobs: 0 }, "jobs must be a whole number from 1 to 1024"],
  [{ skip: "*/large/*" }, "skip must be a list of words"],
  [{ shard: { index: 3, count: 2 } }, "shard must be I/N"],
  [{ input: "rows" }, "input must be one of stdin"],
])("%j is refused", (options, message) => {
  expect(() => checkValues(ALL_OPTIONS, options, "here")).toThrow(`here: ${message}`);
});
