// The thread that reads the files and plans, so that neither ever holds up a reply.
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "../../spec/formats/input-error.ts";
import type { History, Plan } from "./briefing.ts";
import { planBaseline } from "./coarse/greedy.ts";
import { type Launch, readBriefing } from "./files.ts";
import { planShift } from "./plan.ts";

const PLANNERS = { best: planShift, baseline: planBaseline };

export interface Assignment {
  readonly launch: Launch;
  readonly planner: keyof typeof PLANNERS;
}

export type Report = { readonly plan: Plan } | { readonly refusal: string };

const report = (message: Report): void => parentPort?.postMessage(message);

try {
  const { launch, planner } = workerData as Assignment;
  const briefing = readBriefing(launch);
  parentPort?.on("message", (history: History) => report({ plan: PLANNERS[planner](briefing, history) }));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  report({ refusal: error.message });
}
