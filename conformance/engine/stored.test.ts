// dev/released holds files as version 0.1.0 wrote them. They must keep opening, so those files never change.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sandbox, shell } from "../dev/testing/runner.ts";
import { packagePath } from "../system/package.ts";

const FOLDER = packagePath("conformance", "dev", "released");
const FILES = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(`${FOLDER}/${name}`, "utf8")]),
);
const stored = (name) => JSON.parse(FILES[name]);

test.each([
  ["bricks-failure.json", [], ".4\n44\n"],
  ["controller-failure.json", [], '["testmine.png","mineraldata.txt","equipment.txt"]'],
  [
    "robot-failure.json",
    shell("while read -r status; do echo direction up; done"),
    "a shift that ends with a score",
  ],
])("%s replays", async (name, right, expected) => {
  const { report } = sandbox(FILES);
  expect((await report(`replay ${name}`, right)).exitCode).toBe(0);
  expect((await report(`replay ${name}`, shell("exit 1"))).failures[0].expected).toBe(expected);
});

test.each(["controller-report.json", "robot-report.json", "comparison.json"])(
  "%s shows again, whole, in every reporter",
  async (name) => {
    const { report } = sandbox(FILES);
    const reporters = ["pretty", "junit", "tap", "html", "markdown"].map(
      (reporter) => `--reporter ${reporter}=out.${reporter}`,
    );
    expect(await report(`merge ${name} ${reporters.join(" ")}`)).toMatchObject({
      ...stored(name),
      exitCode: 1,
    });
  },
);

test("shards merge, and their diagnoses become problems that explain every failure", async () => {
  const shards = [stored("shard-1.json"), stored("shard-2.json")];
  const { summary, problems, failures } = await sandbox(FILES).report("merge shard-1.json shard-2.json");
  expect(summary.failed).toBe(shards[0].summary.failed + shards[1].summary.failed);
  expect(failures.map((failure) => failure.case).sort()).toEqual(
    shards.flatMap((shard) => shard.failures.map((failure) => failure.case)).sort(),
  );
  expect(problems.reduce((sum, { explains }) => sum + explains, 0)).toBe(summary.failed);
});

test("a known-failing list still excuses its golden cases, and its generated ids are reported as stale", async () => {
  const result = await sandbox(FILES).report(
    "check rogue --run */example-[12] --known-failing known-failing.txt",
    shell("echo 1"),
  );
  expect(result).toMatchObject({
    exitCode: 0,
    summary: { known: 1 },
    notes: [expect.stringContaining("stale")],
  });
});

test("a trace plays", async () => {
  expect(await sandbox(FILES).run("view trace.json")).toMatchObject({ exitCode: 0 });
});

test("merge works the verdict out, whatever the report says", async () => {
  const edited = JSON.stringify({ ...stored("controller-report.json"), conforms: true });
  expect(await sandbox({ "a.json": edited }).report("merge a.json")).toMatchObject({
    conforms: false,
    exitCode: 1,
  });
});

const REPORT = stored("controller-report.json");
const FAILURE = stored("controller-failure.json");

test.each([
  ["merge", { ...REPORT, diagnosis: undefined }, "a.json: at diagnosis"],
  [
    "merge",
    { ...REPORT, failures: [{ ...REPORT.failures[0], rules: undefined }] },
    "a.json: at failures[0].rules",
  ],
  [
    "merge",
    { ...REPORT, summary: { ...REPORT.summary, passed: 1, failed: 0 } },
    "summary.failed is 0, but failures has 1",
  ],
  ["merge", { ...REPORT, target: "chess" }, "a.json: no such target"],
  ["replay", { ...FAILURE, formatVersion: 2 }, "a.json: it has formatVersion 2"],
  ["replay", { ...FAILURE, target: "rogue", input: "$\n" }, "a.json: the dungeon has no start"],
  ["replay", { ...FAILURE, data: { ...FAILURE.data, replies: [7] } }, "a.json: at data.replies[0]"],
])("%s refuses a damaged file (%#)", async (command, content, message) => {
  expect(await sandbox({ "a.json": JSON.stringify(content) }).run(`${command} a.json`)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});
