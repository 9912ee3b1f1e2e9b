import { existsSync } from "node:fs";

export const IS_WINDOWS: boolean = process.platform === "win32";

function isForcedPortable(): boolean {
  return Boolean(process.env.GRIDASSAY_PORTABLE);
}

/** Whether to do without /proc, and without any pipes but Node's own. */
export function isPortable(): boolean {
  return process.platform !== "linux" || isForcedPortable();
}

export function hasShell(): boolean {
  return !IS_WINDOWS && !isForcedPortable() && existsSync("/bin/sh");
}
