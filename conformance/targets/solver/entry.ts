import type { Game, TargetEntry } from "../../contract/target.ts";
import { SOLVER_OPTIONS } from "./options.ts";

export function solverEntry(load: () => Promise<Game>): TargetEntry {
  return { load, options: SOLVER_OPTIONS, defaults: { timeout: 10, runs: 200, shrinkRuns: 600 } };
}
