import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createReadStream, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { worldFiles } from "../../spec/mining/files/folder.ts";
import { folderWith, startReference } from "../testing/reference.ts";
import { smallWorld } from "./testing/worlds.ts";

/** The robot and its children hold a named pipe open, so its end shows that none of them is left. */
function startShift(script, config = {}) {
  const cwd = folderWith(worldFiles(smallWorld(config)));
  execFileSync("mkfifo", [join(cwd, "alive")]);
  const alive = createReadStream(join(cwd, "alive"));
  const controller = startReference(["controller", "sh", "-c", `exec 9>alive; ${script}`], cwd);
  return { ...controller, cwd, ready: once(alive, "data"), allGone: once(alive.resume(), "end") };
}

test.each([
  ["ignores its input", "while :; do echo direction up; done", "Score = 0"],
  [
    "opens /dev/stdin and /dev/stdout",
    "while read s </dev/stdin; do echo direction up >/dev/stdout; done",
    "Score = 0",
  ],
  ["ignores SIGTERM", "trap '' TERM; echo; sleep 600", "Error: Robot command malfunction at clock 1000"],
  ["leaves a stubborn child", "trap '' TERM; sleep 600 & read s; echo", "Error: Robot command malfunction"],
  [
    "sends ignored commands for ever",
    "while read s; do echo dance; done",
    "Error: More than the limit of 10,000",
  ],
  ["moves very far", "read s; echo move 99999999999999999999", "Error: Mining outside of bounds"],
  ["never ends its line", "while :; do printf %01000d 0; done", "Error: Robot line longer than the limit"],
  ["exits after the status", "read s", "Error: Robot command malfunction at clock 1000"],
  [
    "closes its input",
    "read s; exec <&-; echo direction up; sleep 600",
    "Error: Robot comslink failed at clock 985",
  ],
])("a robot that %s", async (_, script, result) => {
  const { cwd, finished, allGone } = startShift(script);
  expect(await finished).toEqual({ stdout: expect.stringContaining(result), stderr: "", status: 0 });
  expect(existsSync(join(cwd, "finalmine.png"))).toBe(true);
  await allGone;
});

test("a robot that never replies is late", async () => {
  const cwd = folderWith(worldFiles(smallWorld({ TIMELIMIT: 0.05 })));
  const { stdout } = await startReference(["controller", "sh", "-c", "sleep 600"], cwd).finished;
  expect(stdout).toBe("Error: Move timeout at clock 1000\n");
});

test("a robot is asked to end before it is killed", async () => {
  const { cwd, finished } = startShift("trap 'echo asked >&2; exit' TERM; sleep 600 & echo; wait");
  await finished;
  expect(readFileSync(join(cwd, "robot.log"), "utf8")).toContain("asked");
});

test.each([
  ["SIGINT", "", 130],
  ["SIGKILL", "", null],
  ["SIGKILL", "1", null],
])(
  "%s to the controller's group leaves no process, with GRIDASSAY_PORTABLE=%s",
  async (signal, portable, status) => {
    vi.stubEnv("GRIDASSAY_PORTABLE", portable);
    onTestFinished(() => vi.unstubAllEnvs());
    const { child, ready, finished, allGone } = startShift(
      "trap '' INT TERM; sleep 600 & read s; echo >&9; wait",
    );
    await ready;
    process.kill(-child.pid, signal);
    expect(await finished).toEqual({ stdout: "", stderr: "", status });
    await allGone;
  },
);
