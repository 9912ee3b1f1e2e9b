import { spawn } from "node:child_process";
import { HAS_SHELL, IS_WINDOWS } from "./platform.ts";

export interface Watchdog {
  guard(processGroup: number): void;
  dismiss(): Promise<void>;
}

// Each reads a group's number, and kills it when the pipe closes, which the system does however this process dies.
const IN_SHELL = 'read group && { read _; kill -s KILL -- "-$group"; }';
const IN_NODE =
  'const group = Number(fs.readFileSync(0, "utf8")); if (group > 1) process.kill(-group, "SIGKILL")';

/**
 * A process that kills a process group if this one dies. The robot needs a group of its own, so that its children can
 * be ended with it; but then a SIGKILL sent to the controller's group would miss it. Windows ends the robot by itself.
 */
export function startWatchdog(): Watchdog | undefined {
  if (IS_WINDOWS) return undefined;
  const [program, ...words] = HAS_SHELL ? ["/bin/sh", "-c", IN_SHELL] : [process.execPath, "-e", IN_NODE];
  const child = spawn(program, words, { detached: true, stdio: ["pipe", "ignore", "ignore"] });
  // If it cannot start, the shift is still played, unguarded.
  const gone = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
  child.stdin.on("error", () => {});
  return {
    guard: (processGroup) => child.stdin.write(`${processGroup}\n`),
    async dismiss() {
      if (child.pid !== undefined) child.kill("SIGKILL");
      await gone;
    },
  };
}
