// Files as each released format version wrote them. They must keep opening, so these samples never change.
import { expect, test } from "vitest";
import { sandbox, shell } from "../dev/testing/runner.ts";

const HEAD = { format: "gridassay-failure", formatVersion: 1, case: "any" };

const SCENARIO_1 = {
  config: {
    MINEIMAGE: "testmine.png",
    MINERALFILE: "mineraldata.txt",
    EQUIPMENTFILE: "equipment.txt",
    START_X: 1,
    START_Y: 0,
    START_DIR: "down",
    ROBOTSIZE: 1,
    ENDSHIFT: 1,
    INITTIME: 0,
    TIMELIMIT: 60,
    ERRORFILE: "robot.log",
  },
  minerals: [{ name: "ore", colour: 16711680, value: 500, hardness: 21 }],
  equipment: [{ name: "std_cutter", cost: 200, initial: 100 }],
  mine: { palette: { r: "#ff0000" }, rows: ["rrr", "rrr", "rrr"] },
  replies: ["move 1"],
};

test.each([
  ["a dungeon", { ...HEAD, target: "rogue", input: "@$$\n" }, "2\n"],
  ["a shape", { ...HEAD, target: "bricks", input: ".0\n00\n" }, ".4\n44\n"],
  [
    "a scenario",
    { ...HEAD, target: "controller", profile: "strict", input: "", data: SCENARIO_1 },
    "Score = 500",
  ],
])("a saved failure of format 1 opens: %s", async (_name, saved, expected) => {
  const { report } = sandbox({ "saved.json": JSON.stringify(saved) });
  expect((await report("replay saved.json")).exitCode).toBe(0);
  expect((await report("replay saved.json", shell("yes"))).failures[0].expected).toBe(expected);
});

test("a report of format 1 opens, also when another version of gridassay wrote it", async () => {
  const stored = {
    format: "gridassay-report",
    formatVersion: 1,
    version: "0.0.1",
    mode: "check",
    target: "rogue",
    seed: 1,
    command: ["echo", "1"],
    flags: [],
    conforms: false,
    summary: { passed: 1, failed: 1, skipped: 0, known: 0, unexpectedPasses: 0 },
    rules: [{ id: "rogue.gold", statement: "Gold counts once.", passed: 1, failed: 1, exercised: 2 }],
    diagnosis: [{ rule: "rogue.gold", summary: "It may count the start.", basis: "evidence" }],
    failures: [
      {
        case: "rogue/gold/none",
        rules: ["rogue.gold"],
        verdict: "wrong-answer",
        message: "Wrong.",
        suspects: [],
        input: "@.\n",
        size: 2,
        expected: "0\n",
        actual: "1\n",
        fingerprint: "6b86b273ff34",
        replay: "gridassay replay a.json -- echo 1",
      },
    ],
    cases: [
      { id: "rogue/gold/none", position: 0, rules: ["rogue.gold"], status: "failed" },
      { id: "rogue/challenge/example-1", position: 1, rules: ["rogue.gold"], status: "passed" },
    ],
  };
  expect(await sandbox({ "old.json": JSON.stringify(stored) }).report("merge old.json")).toEqual({
    ...stored,
    problems: [
      { ...stored.diagnosis[0], kind: "rule", title: "rogue.gold", case: "rogue/gold/none", explains: 1 },
    ],
    exitCode: 1,
  });
});

test.each([
  [{ ...HEAD, formatVersion: 2 }, "saved.json: it has formatVersion 2"],
  [{ ...HEAD, target: "rogue", input: "$\n" }, "saved.json"],
  [
    { ...HEAD, target: "controller", input: "", data: { ...SCENARIO_1, replies: [7] } },
    "saved.json: at data.replies[0]",
  ],
])("a saved failure that cannot be used is refused (%#)", async (saved, message) => {
  const { run } = sandbox({ "saved.json": JSON.stringify(saved) });
  expect(await run("replay saved.json")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});
