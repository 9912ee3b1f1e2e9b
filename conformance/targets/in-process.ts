import type { Report } from "../contract/report.ts";
import type { Target } from "../contract/target.ts";
import type { AnyOptions } from "./functions.ts";

/** The options that hold a function, and the targets that take each. */
export const FUNCTIONS = { solve: ["rogue", "bricks"], play: ["controller"] } as const;

/** The target for a function of the caller's, and what to make of its report. */
export async function callingInProcess(
  target: Target,
  { play }: AnyOptions,
): Promise<{ target: Target; finish(report: Report): Report }> {
  if (play) return (await import("./controller/in-process.ts")).playing(target, play);
  return { target: { ...target, conventions: undefined }, finish: (report) => report };
}
