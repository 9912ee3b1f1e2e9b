import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { packagePath, referenceCommand } from "../../system/package.ts";

export const NODE = process.execPath;
export const RUNNER = packagePath("dist", "conformance", "cli", "main.js");
export { referenceCommand };

/** A folder to run the built command in, with a temporary folder of its own. It is removed after the test. */
export function sandbox(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "gridassay-test-"));
  const temporary = join(folder, "tmp");
  mkdirSync(temporary);
  const write = (name, content, mode = 0o755) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode });
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  /** The processes that were started from this sandbox and are still alive. */
  const survivors = () =>
    readdirSync("/proc").filter((pid) => {
      try {
        return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/environ`).includes(`TMPDIR=${temporary}\0`);
      } catch {
        return false;
      }
    });
  onTestFinished(() => {
    for (const pid of process.platform === "linux" ? survivors() : []) process.kill(Number(pid), "SIGKILL");
    rmSync(folder, { recursive: true, force: true });
  });

  const options = {
    cwd: folder,
    reject: false,
    input: "",
    env: { TMPDIR: temporary, FORCE_COLOR: undefined, NODE_EXTRA_CA_CERTS: undefined },
  };
  /** Words may come as one string, to be split at spaces, or as lists. */
  const run = (...words) =>
    execa(
      NODE,
      [RUNNER, ...words.flatMap((word) => (typeof word === "string" ? word.split(" ") : word))],
      options,
    );
  return {
    folder,
    options,
    write,
    run,
    read: (name) => readFileSync(join(folder, name), "utf8"),
    leftovers: () => [...(process.platform === "linux" ? survivors() : []), ...readdirSync(temporary)],
    /** Runs with the JSON reporter, and gives the report with the exit status. */
    async report(start, ...rest) {
      const { stdout, stderr, exitCode } = await run(start.replace(" ", " --reporter json "), ...rest);
      if (stdout === "") throw new Error(`no report (exit ${exitCode}): ${stderr}`);
      return { ...JSON.parse(stdout), exitCode };
    },
  };
}

/** The command line of a shell script that runs as the program under test. */
export const shell = (script) => ["--", "sh", "-c", script, "sh"];
