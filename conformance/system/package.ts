import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { hasShell } from "./platform.ts";

const require = createRequire(import.meta.url);
const MANIFEST = "gridassay/package.json";

export const VERSION: string = require(MANIFEST).version;

/** A path inside the installed package. It is the same from the sources and from `dist/`. */
export function packagePath(...parts: string[]): string {
  return join(dirname(require.resolve(MANIFEST)), ...parts);
}

/** The command line that starts one of the reference programs. */
export function referenceCommand(...words: string[]): string[] {
  // The reference opens no connection, and loading extra certificates triples Node's start-up.
  const bare = process.env.NODE_EXTRA_CA_CERTS && hasShell() ? ["/usr/bin/env", "NODE_EXTRA_CA_CERTS="] : [];
  return [...bare, process.execPath, packagePath("dist", "impl", "main.js"), ...words];
}
