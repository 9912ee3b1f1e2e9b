import { onTestFinished, vi } from "vitest";
import { WorkerPool } from "../../engine/run/pool.ts";
import { loadTarget } from "../../targets/index.ts";
import { sandbox } from "./runner.ts";

/** The ways of starting a program that this machine has. */
export const PATHS = process.platform === "linux" ? ["supervised", "without Perl", "portable"] : ["portable"];

/** Sets a variable in this process until the test ends. */
export function setVariable(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

/** A sandbox for work in this process, which takes one of `PATHS` until the test ends. */
export function onPath(path, files = {}) {
  const box = sandbox(files);
  setVariable("TMPDIR", box.options.env.TMPDIR);
  setVariable("NODE_EXTRA_CA_CERTS", undefined);
  setVariable("GRIDASSAY_PORTABLE", path === "portable" ? "1" : undefined);
  if (path === "without Perl") {
    // There is no supervisor for this processor, which comes to the same.
    const { arch } = process;
    Object.defineProperty(process, "arch", { value: "mips" });
    onTestFinished(() => void Object.defineProperty(process, "arch", { value: arch }));
  }
  /** A pool whose program is a shell script, in which `$BOX` is the sandbox's folder. */
  async function poolOf(name, script, options = {}) {
    setVariable("BOX", box.folder);
    const all = { command: ["sh", "-c", script, "sh"], timeout: 60, ...options };
    const target = await loadTarget(name, all);
    const pool = new WorkerPool(target, all);
    onTestFinished(() => pool.close());
    return { pool, target, run: pool.job(0) };
  }
  return { ...box, poolOf };
}
