import type { Grid } from "../../../spec/grid.ts";
import { outputLimit } from "../../../spec/limits.ts";
import type { Adapter } from "../../contract/target.ts";
import { runToCompletion } from "../../system/completion.ts";
import type { Launcher } from "../../system/launcher.ts";
import { LONGEST_ARGUMENT } from "../../system/platform.ts";
import type { GridFormat } from "./grid-format.ts";
import type { InputForm } from "./options.ts";

/** Starts the solver once for each case. */
export function processAdapter(
  launcher: Launcher,
  command: readonly string[],
  form: InputForm,
  format: GridFormat,
): Adapter<Grid, string> {
  return {
    async run(grid, seconds) {
      const text = form === "arg" ? format.text(grid) : format.document(grid);
      if (form === "arg" && text.length > LONGEST_ARGUMENT)
        return { skipped: "too large for a command-line argument" };
      const words =
        form === "arg"
          ? [...format.dimensions(grid).map(String), text]
          : form === "file"
            ? [launcher.workspace.file("grid-0.txt", text)]
            : [];
      const input = form === "stdin" ? text : "";
      const { output, stopped, crash } = await runToCompletion(launcher, [...command, ...words], {
        input,
        seconds,
        outputLimit: outputLimit(text.length),
      });
      const fault = stopped ?? crash;
      return fault ? { fault } : { answer: format.standardise(output) };
    },
  };
}
