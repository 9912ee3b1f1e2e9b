import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

// The last step of the build. Loading the solvers as a dozen modules takes a third as long as starting Node, and
// the runner starts one for every case, so they are folded into the command's own file.

const built = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

buildSync({
  entryPoints: [built("main.js")],
  outfile: built("main.js"),
  allowOverwrite: true,
  bundle: true,
  platform: "node",
  format: "esm",
  // The two large commands stay apart, unloaded. InputError stays one class for them and for the bundle.
  external: ["controller/command.js", "robot/command.js", "../spec/formats/input-error.js"].map(built),
});
