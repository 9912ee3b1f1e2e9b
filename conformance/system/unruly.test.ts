import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { sandbox, shell } from "../dev/testing/runner.ts";

/** Three cases whose answer is 1. */
const ONES = "check rogue --run rogue/challenge/example-[134] --shrink-runs 0";

describe("each unruly program gets its verdict on every case, and leaves nothing behind", () => {
  test.each([
    ["hangs", "timeout", "sleep 100"],
    ["hangs and ignores SIGTERM", "timeout", "trap '' TERM; sleep 100 & while :; do sleep 1; done"],
    ["answers and then hangs", "timeout", "echo 1; exec >&-; sleep 100"],
    ["floods stderr for ever", "timeout", "yes >&2"],
    ["floods stdout", "output-limit", "yes"],
    ["dies on a signal", "crash", "echo 1; kill -SEGV $$"],
    ["exits with a status", "crash", "echo 1; exit 3"],
    ["prints bytes that are not UTF-8", "wrong-answer", "printf '1\\377\\n'"],
    ["prints nothing", "wrong-answer", "true"],
  ])("%s: %s", async (_name, verdict, script) => {
    const { report, leftovers } = sandbox();
    const { exitCode, failures } = await report(
      `${ONES} --jobs 3 --timeout ${verdict === "timeout" ? 0.3 : 60}`,
      shell(script),
    );
    expect(failures.map((failure) => failure.verdict)).toEqual([verdict, verdict, verdict]);
    expect(exitCode).toBe(1);
    expect(leftovers()).toEqual([]);
  });

  test.each([
    ["leaves children holding the pipe", "sleep 100 & sleep 100 & echo 1"],
    ["leaves a child in a session of its own", "setsid sleep 100 & echo 1"],
    ["writes 20 MB to stderr", "head -c 20000000 /dev/zero >&2; echo 1"],
    ["opens /dev/stdin", "grep -c @ /dev/stdin"],
    [
      "opens /dev/stdout twice, and /dev/stderr",
      "printf 1 >/dev/stdout; echo >/dev/stdout; echo x >/dev/stderr",
    ],
  ])("%s: passes", async (_name, script) => {
    const { report, leftovers } = sandbox();
    expect(await report(ONES, shell(script))).toMatchObject({ exitCode: 0, summary: { passed: 3 } });
    expect(leftovers()).toEqual([]);
  });

  test("never reads an input larger than a pipe holds: passes", async () => {
    const { report } = sandbox();
    expect((await report("check rogue --run */over-128-kib", shell("echo 3"))).summary).toMatchObject({
      passed: 1,
    });
  });
});

test("a crash shows the end of stderr, and invisible output is made visible", async () => {
  const { run } = sandbox();
  const { stdout } = await run(ONES, shell("printf '1 x \\r\\n\\033[2J\\377'; seq 5000 >&2; exit 1"));
  expect(stdout).toContain("1 x·\\r");
  expect(stdout).toContain("\\x1b[2J\\xff");
  expect(stdout).toMatch(/4999\n\s+5000/);
  expect(stdout).not.toContain("\x1b");
});

test("a program that times out on everything is given up on", async () => {
  const { report } = sandbox();
  const result = await report("check rogue --timeout 0.2", shell("sleep 100"));
  expect(result).toMatchObject({ exitCode: 1, stopped: "stopped after 4 time-outs", summary: { failed: 4 } });
});

test.each([
  ["missing", ["./nowhere"], "./nowhere: no such program"],
  ["not on PATH", ["plain.sh"], "plain.sh: not found on PATH; for the file in this folder, write ./plain.sh"],
  ["not executable", ["./plain.sh"], "./plain.sh: not executable"],
  ["saved with CRLF", ["./windows.sh"], "./windows.sh: its #! line ends with CRLF"],
  ["short of its interpreter", ["./foreign.sh"], "its #! line names no-such-language, which was not found"],
  ["a missing script", ["sh", "nowhere.sh"], "nowhere.sh: no such file"],
  ["a folder", ["./tmp"], "./tmp: this is a folder"],
])("a program that is %s gives one message and exit 2", async (_name, command, message) => {
  const { run, write } = sandbox({
    "windows.sh": "#!/bin/sh\r\necho 1\r\n",
    "foreign.sh": "#!/usr/bin/env no-such-language\n",
  });
  write("plain.sh", "#!/bin/sh\n", 0o644);
  const { exitCode, stdout, stderr } = await run("check rogue --", command);
  expect([exitCode, stdout, stderr.split("\n").length]).toEqual([2, "", 1]);
  expect(stderr).toContain(message);
});

test("Ctrl-C kills every child, removes the temporary folders, and reports what had finished", async () => {
  const { run, read, folder, leftovers } = sandbox();
  const script = "if [ -e first ]; then trap '' INT TERM; sleep 100 & : >stuck; wait; fi; : >first; echo 0";
  const running = run("check rogue --jobs 1 --timeout 100 --reporter json=out.json", shell(script));
  await vi.waitUntil(() => existsSync(join(folder, "stuck")), { timeout: 60_000 });
  running.kill("SIGINT");
  expect(await running).toMatchObject({ exitCode: 130, stdout: expect.stringContaining("INTERRUPTED") });
  expect(JSON.parse(read("out.json"))).toMatchObject({
    conforms: false,
    interrupted: true,
    summary: { passed: 1, failed: 0 },
  });
  expect(leftovers()).toEqual([]);
});
