import { spawn } from "node:child_process";

export interface Watchdog {
  guard(processGroup: number): void;
  dismiss(): Promise<void>;
}

/** The second read returns only when the pipe closes, which the system does however this process dies. */
const SCRIPT = 'read group && { read _; kill -s KILL -- "-$group"; }';

/**
 * A shell that kills a process group if this process dies. The robot needs a group of its own, so that its
 * children can be ended with it; but then a SIGKILL sent to the controller's group would miss it.
 */
export function startWatchdog(): Watchdog {
  const shell = spawn("/bin/sh", ["-c", SCRIPT], { detached: true, stdio: ["pipe", "ignore", "ignore"] });
  // Without a shell the shift is still played, unguarded.
  const gone = new Promise((resolve) => shell.on("exit", resolve).on("error", resolve));
  shell.stdin.on("error", () => {});
  return {
    guard: (processGroup) => shell.stdin.write(`${processGroup}\n`),
    async dismiss() {
      if (shell.pid !== undefined) shell.kill("SIGKILL");
      await gone;
    },
  };
}
