import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../spec/formats/input-error.ts";
import { sandbox, shell } from "../../dev/testing/runner.ts";
import { parseKnownFailing } from "./known-failing.ts";

const CHECK = "check rogue --run rogue/challenge --shrink-runs 0";

test("a written list excuses its cases, and a listed case that passes fails the run", async () => {
  const { report, read, write, run } = sandbox();
  await report(`${CHECK} --write-known-failing known.txt`, shell("echo 1"));
  // Four of the challenge's eleven answers are not 1.
  const [header, ...ids] = read("known.txt").trimEnd().split("\n");
  expect(header).toBe("# gridassay known-failing, format 1");
  expect(ids.sort()).toEqual([2, 5, 7, 8].map((number) => `rogue/challenge/example-${number}`));

  const excused = await report(`${CHECK} --known-failing known.txt`, shell("echo 1"));
  expect(excused).toMatchObject({ exitCode: 0, summary: { passed: 7, failed: 0, known: 4 } });

  write("known.txt", `${read("known.txt")}rogue/challenge/example-1\n`);
  const { exitCode, stdout } = await run(`${CHECK} --known-failing known.txt`, shell("echo 1"));
  expect(exitCode).toBe(1);
  expect(stdout).toContain("rogue/challenge/example-1: It is on the known-failing list, but passed");
});

test("renewing a list keeps the cases that did not run, and a run that stops early leaves it alone", async () => {
  const old = "rogue/challenge/example-1\nrogue/gold/none\n";
  const { run, read } = sandbox({ "known.txt": old });
  const { stderr } = await run(`${CHECK} --bail --write-known-failing known.txt`, shell("echo 1"));
  expect(stderr).toContain("known.txt was not written");
  expect(read("known.txt")).toBe(old);

  await run(
    "check rogue --run */example-[12] --shrink-runs 0 --write-known-failing known.txt",
    shell("echo 1"),
  );
  expect(read("known.txt").split("\n").slice(1)).toEqual([
    "rogue/gold/none",
    "rogue/challenge/example-2",
    "",
  ]);
});

const parse = (text) => parseKnownFailing(Buffer.from(text), "list", (id) => id.startsWith("rogue/"));

test("a list may be saved on Windows, with comments", () => {
  expect(parse("\uFEFF# slow\r\n\r\n rogue/a  # why\r\nrogue/b")).toEqual(new Set(["rogue/a", "rogue/b"]));
});

test("an unknown id and a newer format are refused with their line", () => {
  expect(() => parse("rogue/a\nroge/b")).toThrow('list:2: "roge/b" is not the id of a case');
  expect(() => parse("# gridassay known-failing, format 2")).toThrow("list:1: this list has format 2");
});

test("any bytes give a list or a clear error", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 60, size: "max" }), (bytes) => {
      try {
        return parse(bytes) instanceof Set;
      } catch (error) {
        return error instanceof InputError;
      }
    }),
  );
});
