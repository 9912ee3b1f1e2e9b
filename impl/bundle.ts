import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

// The last step of the build. Loading a command as dozens of modules takes about as long as starting Node, and the
// runner starts one for every case. So the solvers are folded into one file, and the controller into another.

const built = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

function fold(entry: string, apart: readonly string[]): void {
  buildSync({
    entryPoints: [built(entry)],
    outfile: built(entry),
    allowOverwrite: true,
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
    // InputError stays apart, so that it is one class for all.
    external: [...apart, "../spec/formats/input-error.js"].map(built),
  });
}

fold("main.js", ["controller/command.js", "robot/command.js"]);
fold("controller/command.js", ["controller/built-in.js"]);
