import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { InputError } from "../../spec/formats/input-error.ts";
import type { History, Plan } from "./briefing.ts";
import type { Assignment, Report } from "./worker.ts";

/** The planning thread, as the replying thread sees it. */
export class Thinker {
  /** Settles once the files have been read. */
  readonly briefed: Promise<void>;
  /** Rejects if a file cannot be used, or the thread breaks. */
  readonly failure: Promise<never>;
  readonly #worker: Worker;
  #deliver: ((plan: Plan) => void) | undefined;

  constructor(assignment: Assignment) {
    // V8 would compile the planner on four more threads at once, and on a busy machine they crowd out a reply.
    setFlagsFromString("--no-concurrent-recompilation");
    const worker = new Worker(new URL("./worker.js", import.meta.url), { workerData: assignment });
    this.#worker = worker;
    this.failure = new Promise((_, reject) => {
      worker.on("error", reject);
      worker.on("message", (report: Report) => {
        if ("plan" in report) this.#deliver?.(report.plan);
        else if (report.refusal !== undefined) reject(refusal(report.refusal));
      });
    });
    this.briefed = new Promise((resolve) => worker.once("message", () => resolve()));
  }

  /** One plan at a time. */
  plan(history: History): Promise<Plan> {
    this.#worker.postMessage(history);
    return new Promise((resolve) => {
      this.#deliver = resolve;
    });
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
  }
}

/** An error loses its class between threads. Its message is complete already. */
function refusal(message: string): InputError {
  return Object.assign(new InputError("", ""), { message });
}
