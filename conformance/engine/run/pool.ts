import { availableParallelism } from "node:os";
import type { Options } from "../../contract/options.ts";
import type { Verdict } from "../../contract/report.ts";
import type { ShiftResult } from "../../contract/shift.ts";
import type { Adapter, Fault, Target } from "../../contract/target.ts";
import { digest } from "../../system/digest.ts";
import { Launcher } from "../../system/launcher.ts";

/** Tries that a case gets when its failure could be a busy machine's doing. */
const TIMING_TRIES = 3;

/** An input, and how the program did on it. With neither `fault` nor `skipped`, it passed. */
export interface Result {
  readonly input: unknown;
  readonly fault?: Fault & { readonly verdict: Verdict };
  readonly skipped?: string;
  readonly shift?: Omit<ShiftResult, "case">;
  readonly seconds: number;
}

export type Failed = Result & Required<Pick<Result, "fault">>;

export type Job = (input: unknown, expected?: unknown, seconds?: number) => Promise<Result>;

/** A fault that is cheap to keep, however much the program printed: a run may hold a thousand. */
function compact<Kept extends Fault>(fault: Kept, inputSize: number): Kept {
  const kept = 2000 + 4 * inputSize;
  // Going through a buffer frees the whole text, which a mere slice would keep alive.
  const actual =
    fault.actual.length <= kept ? fault.actual : `${Buffer.from(fault.actual.slice(0, kept))}\n(and more)`;
  return { ...fault, actual, fingerprint: digest(fault.fingerprint) };
}

/** The jobs of one run. Each has its own folder and processes, and judges one input at a time. */
export class WorkerPool {
  readonly size: number;
  readonly timeout: number;
  readonly #target: Target;
  readonly #connect: (launcher: Launcher) => Adapter<unknown, unknown>;
  readonly #workers = new Map<number, { launcher: Launcher; adapter: Adapter<unknown, unknown> }>();

  constructor(target: Target, options: Options) {
    const cores = availableParallelism();
    const most = target.coresPerCase
      ? Math.max(1, Math.floor(cores / target.coresPerCase))
      : Number.POSITIVE_INFINITY;
    this.size = Math.min(options.jobs ?? cores, most);
    this.timeout = options.timeout ?? target.defaults.timeout;
    this.#target = target;
    this.#connect = target.connect(options);
  }

  job(number: number): Job {
    return async (input, expected = this.#target.expect(input), seconds = this.timeout) => {
      let worker = this.#workers.get(number);
      if (!worker) {
        const launcher = new Launcher();
        worker = { launcher, adapter: this.#connect(launcher) };
        this.#workers.set(number, worker);
      }
      for (let tries = 1; ; tries++) {
        const result = await this.#try(worker.adapter, input, expected, seconds);
        if (!result.fault) return result;
        if (result.fault.timing && tries < TIMING_TRIES && !worker.launcher.halted) continue;
        return { ...result, fault: compact(result.fault, this.#target.size(input)) };
      }
    };
  }

  async #try(
    adapter: Adapter<unknown, unknown>,
    input: unknown,
    expected: unknown,
    limit: number,
  ): Promise<Result> {
    const started = performance.now();
    const response = await adapter.run(input, limit);
    const seconds = (performance.now() - started) / 1000;
    if ("skipped" in response) return { input, skipped: response.skipped, seconds };
    if (!("answer" in response)) {
      const { output: actual, ...death } = response.fault;
      const shown = { expected: this.#target.describeExpected(expected), actual };
      return { input, fault: { ...death, ...shown, suspects: [], fingerprint: death.verdict }, seconds };
    }
    const fault = this.#target.judge(input, expected, response.answer);
    const shift = this.#target.record?.(input, response.answer);
    if (!fault) return { input, shift, seconds };
    const { fault: crash } = response;
    const died = crash && {
      verdict: crash.verdict,
      stderr: crash.stderr,
      message: `${crash.message} ${fault.message}`,
    };
    return { input, fault: { verdict: "wrong-answer", ...fault, ...died }, shift, seconds };
  }

  /** Kills whatever is running, so that every pending result settles at once. Their results mean nothing. */
  halt(): void {
    for (const { launcher } of this.#workers.values()) launcher.halt();
  }

  /** Ends every process and removes every folder. Jobs that are used afterwards start afresh. */
  async close(): Promise<void> {
    const workers = [...this.#workers.values()];
    this.#workers.clear();
    await Promise.all(workers.map(({ adapter }) => adapter.reset?.()));
    for (const { launcher } of workers) launcher.workspace.dispose();
  }
}
