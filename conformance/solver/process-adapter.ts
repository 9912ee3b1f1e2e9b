import type { Grid } from "../../spec/grid.ts";
import { outputLimit } from "../../spec/limits.ts";
import { runToCompletion } from "../process/completion.ts";
import type { Launcher } from "../process/launcher.ts";
import type { InputForm } from "../run/options.ts";
import type { Adapter } from "../run/target.ts";
import type { Dialect } from "./dialect.ts";

/** Linux allows 128 KiB for one argument, its closing zero included. */
const LONGEST_ARGUMENT = 128 * 1024 - 1;

/** Starts the solver once for each case. */
export function processAdapter(
  launcher: Launcher,
  command: readonly string[],
  form: InputForm,
  dialect: Dialect,
): Adapter<Grid, string> {
  return {
    async run(grid, seconds) {
      const text = form === "arg" ? dialect.text(grid) : dialect.document(grid);
      if (form === "arg" && text.length > LONGEST_ARGUMENT)
        return { skipped: "too large for a command-line argument" };
      const words =
        form === "arg"
          ? [...dialect.dimensions(grid).map(String), text]
          : form === "file"
            ? [launcher.file("grid-0.txt", text)]
            : [];
      const input = form === "stdin" ? text : "";
      const { output, stopped, crash } = await runToCompletion(launcher, [...command, ...words], {
        input,
        seconds,
        outputLimit: outputLimit(text.length),
      });
      const mishap = stopped ?? crash;
      return mishap ? { mishap } : { answer: dialect.standardise(output) };
    },
  };
}
