// Preloaded into a robot, so that the last line of its log says what it used.
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  process.on("SIGTERM", () => process.exit());
  process.on("exit", () => writeSync(2, `${JSON.stringify(process.resourceUsage())}\n`));
}
