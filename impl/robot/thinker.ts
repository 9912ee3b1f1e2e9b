import { Worker } from "node:worker_threads";
import { InputError } from "../../spec/formats/input-error.ts";
import type { History, Plan } from "./briefing.ts";
import type { Assignment, Report } from "./worker.ts";

/** The planning thread, as the replying thread sees it. */
export class Thinker {
  /** Rejects if a file cannot be used, or the thread breaks. */
  readonly failure: Promise<never>;
  readonly #worker: Worker;
  #deliver: ((plan: Plan) => void) | undefined;

  constructor(assignment: Assignment) {
    this.#worker = new Worker(new URL("./worker.js", import.meta.url), { workerData: assignment });
    this.failure = new Promise((_, reject) => {
      this.#worker.on("error", reject);
      this.#worker.on("message", (report: Report) => {
        if ("plan" in report) this.#deliver?.(report.plan);
        else reject(refusal(report.refusal));
      });
    });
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
