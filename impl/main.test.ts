import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { folderWith, runReference, startReference } from "./testing/reference.ts";

test.each([[[]], [["rogue"]], [["bricks"]], [["controller"]]])(
  "%j --help has an example",
  async (command) => {
    const { stdout, status } = await runReference([...command, "--help"]);
    expect(stdout).toMatch(/Examples?:\n.*gridassay-ref/);
    expect(status).toBe(0);
  },
);

test("--version is the package's", async () => {
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  expect((await runReference(["--version"])).stdout).toBe(`${version}\n`);
});

test.each([
  [["rogue"], "@.$\n", "1\n"],
  [["rogue", "--path"], "@.$", "1\nE E\n"],
  [["rogue", "--path", "-"], "@#$\n", "0\n\n"],
  [["bricks"], "00\r\n0.\r\n", "77\n7.\n"],
  [["bricks"], "0\n", ""],
])("%j answers %j", async (args, input, stdout) => {
  expect(await runReference(args, { input })).toEqual({ stdout, stderr: "", status: 0 });
});

test("a solver reads a file, and names it in a message", async () => {
  const cwd = folderWith([
    ["good.txt", "$@$\n"],
    ["bad.txt", "@..\n.?.\n"],
  ]);
  expect((await runReference(["rogue", join(cwd, "good.txt")])).stdout).toBe("2\n");
  expect((await runReference(["rogue", "bad.txt"], { cwd })).stderr).toMatch(
    /bad.txt:2:2: unknown character/,
  );
});

test.each([
  [["dig"], "", 'unknown command "dig"'],
  [["bricks", "--path"], "", "unknown option --path"],
  [["rogue", "a", "b"], "", "expected one file"],
  [["rogue", "absent.txt"], "", "absent.txt: cannot read: no such file"],
  [["rogue"], "", "standard input: the input is empty"],
  [["rogue", "--batch"], "\n@.$\n", 'standard input:2: expected a line {"input"'],
])("%j with %j is refused", async (args, input, message) => {
  const { stdout, stderr, status } = await runReference(args, { input });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect([stdout, status]).toEqual(["", 2]);
});

test("--batch answers a line before the next one comes, however long it is", async () => {
  const { child, output, finished } = startReference(["rogue", "--batch"]);
  child.stdin.write('{"input": "@$\\n"}\n');
  await vi.waitUntil(() => output.stdout === '{"output":"1\\n"}\n', { timeout: 60_000 });
  child.stdin.end(JSON.stringify({ input: `@${"$".repeat(200_000)}` }));
  expect((await finished).stdout).toBe('{"output":"1\\n"}\n{"output":"200000\\n"}\n');
});

test("a reader that has gone is no error", async () => {
  const { child, finished } = startReference(["bricks"]);
  child.stdout.destroy();
  child.stdin.end(`${"00".repeat(500_000)}\n`);
  expect(await finished).toMatchObject({ stderr: "", status: 0 });
});
