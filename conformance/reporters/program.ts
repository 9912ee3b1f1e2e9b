import { fromFlags } from "../contract/option.ts";
import type { Report } from "../contract/report.ts";
import type { Target } from "../contract/target.ts";
import { visibleLine } from "../contract/text/visible.ts";
import { shellLine } from "../system/command.ts";

/** What a report's headline calls the program. */
export function programOf({ command, flags, file }: Report, { presentation, options }: Target): string {
  const called = presentation.programName?.(fromFlags(options, flags)) ?? file;
  return visibleLine(called ?? (command.length > 0 ? shellLine(command) : "the reference"));
}
