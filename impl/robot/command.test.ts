import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { worldFiles } from "../../spec/mining/files/folder.ts";
import { folderWith, runReference, startReference } from "../testing/reference.ts";
import { smallWorld } from "./testing/shifts.ts";

const ROBOT = [process.execPath, fileURLToPath(new URL("../../dist/impl/main.js", import.meta.url)), "robot"];
const FILES = ["testmine.png", "mineraldata.txt", "equipment.txt"];

const scenario = () => folderWith(worldFiles(smallWorld(1, { ENDSHIFT: 3000, INITTIME: 0, TIMELIMIT: 60 })));

test.each([
  ["classic", []],
  ["strict", ["--profile", "strict"]],
  ["classic", ["--baseline"]],
  ["strict", ["--sample"]],
])("under a %s controller, robot %j scores", async (profile, options) => {
  const { stdout } = await runReference(["controller", "--profile", profile, ...ROBOT, ...options], {
    cwd: scenario(),
  });
  expect(stdout).toMatch(/^Score = [1-9]\d*\n$/);
});

test.each([
  [[], /expected the three files/],
  [["--profile", "lax", ...FILES], /--profile must be classic or strict/],
  [["--robot-size", "0", ...FILES], /--robot-size must be a whole number/],
  [["--sample", "--baseline", ...FILES], /exclude each other/],
  [["--sample", "gone.png", ...FILES.slice(1)], /gone\.png: cannot read/],
  [["gone.png", ...FILES.slice(1)], /^gridassay-ref: gone\.png: cannot read/],
])("robot %j is refused in one line, without waiting for a status", async (args, message) => {
  const { status, stdout, stderr } = await startReference(["robot", ...args], scenario()).finished;
  expect({ status, stdout, lines: stderr.trimEnd().split("\n").length }).toEqual({
    status: 2,
    stdout: "",
    lines: 1,
  });
  expect(stderr).toMatch(message);
});

test("a bad file is refused even if the input is closed at once", async () => {
  const { status } = await runReference(["robot", "gone.png", ...FILES.slice(1)], { cwd: scenario() });
  expect(status).toBe(2);
});

test("a line that is no status is refused", async () => {
  const { status, stderr } = await runReference(["robot", ...FILES], { cwd: scenario(), input: "hello\n" });
  expect(status).toBe(2);
  expect(stderr).toMatch(/expected a status line/);
});

test("it exits at endshift, even while it is planning", async () => {
  const { child, finished } = startReference(["robot", ...FILES], scenario());
  child.stdin.write("86400 0 100 100 50 28 down\nendshift\n");
  expect(await finished).toEqual({ status: 0, stdout: "move 0\n", stderr: "" });
});
