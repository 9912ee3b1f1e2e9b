import { renameSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { NODE, RUNNER, sandbox } from "../dev/testing/runner.ts";

/** The one case's answer is 1. */
const CHECK = "check rogue --runs 0 --run */diagonal-between-two-walls --shrink-runs 0";

test("a failure names the user's file and no copy of it, and its command runs as printed", async () => {
  const { report, options, write } = sandbox({ "my answer.sh": "oops\r\n" });
  const { failures, file, bytes } = await report(CHECK, ["my answer.sh"]);
  expect([file, bytes]).toEqual(["my answer.sh", 4]);
  expect(failures[0].stderr).toMatch(/^my answer\.sh: .*oops: /);
  write("my answer.sh", "echo 1");
  const script = `gridassay() { "${NODE}" "${RUNNER}" "$@"; }; ${failures[0].replay}`;
  expect(await execa("sh", ["-c", script], options)).toMatchObject({ exitCode: 0 });
});

test.each([[["sh"]], [["sh", "-c", "sh a.c"]]])("-- %j overrides the extension", async (command) => {
  const { report } = sandbox({ "a.c": "echo 1" });
  expect(await report(`${CHECK} a.c --`, command)).toMatchObject({ exitCode: 0, bytes: 6 });
});

test("a missing toolchain is named", async () => {
  const { options } = sandbox({ "a.go": "" });
  const env = { ...options.env, PATH: "/nowhere" };
  expect(await execa(NODE, [RUNNER, "check", "rogue", "a.go"], { ...options, env })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("a.go: Go needs go, which was not found on PATH"),
  });
});

test("--watch outlives a broken build, follows saves that replace the file, and ends on Ctrl-C", async () => {
  const { run, write, folder, leftovers } = sandbox({ "a.ts": "let x: = 1" });
  const running = run(`${CHECK} a.ts --watch --reporter tap`);
  let said = "";
  running.stderr.on("data", (chunk) => {
    said += chunk;
  });
  const untilIdle = (times) =>
    expect.poll(() => said.split("Waiting for a change").length - 1, { timeout: 50_000 }).toBe(times);
  await untilIdle(1);
  expect(said).toContain("a.ts: it does not build");
  for (const answer of [0, 1]) {
    write("a.ts~", `console.log(${answer} as number)`);
    renameSync(join(folder, "a.ts~"), join(folder, "a.ts"));
    await untilIdle(2 + answer);
  }
  running.kill("SIGINT");
  const { exitCode, stdout } = await running;
  expect(exitCode).toBe(130);
  expect(stdout.match(/^(not )?ok 1/gm)).toEqual(["not ok 1", "ok 1"]);
  expect(leftovers()).toEqual([]);
});
