import { availableParallelism } from "node:os";
import { InputError } from "../../spec/formats/input-error.ts";
import type { Mishap } from "../process/completion.ts";
import { Launcher } from "../process/launcher.ts";
import type { ShiftResult, Verdict } from "../report/report.ts";
import { digest } from "./digest.ts";
import type { CheckOptions } from "./options.ts";
import type { Adapter, Fault, Target } from "./target.ts";

/** Tries that a case gets when its failure could be a busy machine's doing. */
const TIMING_TRIES = 3;

/** The judged result of giving the program one input. With neither `fault` nor `skipped`, it passed. */
export interface Trial {
  readonly fault?: Fault & { readonly verdict: Verdict };
  readonly skipped?: string;
  readonly shift?: Omit<ShiftResult, "case">;
  readonly seconds: number;
}

export type Job = (input: unknown, expected: unknown, seconds?: number) => Promise<Trial>;

/** A fault that is cheap to keep, however much the program printed: a run may hold a thousand. */
function compact<Kept extends Fault>(fault: Kept, inputSize: number): Kept {
  const kept = 2000 + 4 * inputSize;
  // Going through a buffer frees the whole text, which a mere slice would keep alive.
  const actual =
    fault.actual.length <= kept ? fault.actual : `${Buffer.from(fault.actual.slice(0, kept))}\n(and more)`;
  return { ...fault, actual, fingerprint: digest(fault.fingerprint) };
}

/** The jobs of one run. Each has its own folder and processes, and judges one input at a time. */
export class Crew {
  readonly size: number;
  readonly timeout: number;
  readonly #target: Target;
  readonly #connect: (launcher: Launcher) => Adapter<unknown, unknown>;
  readonly #members = new Map<number, { launcher: Launcher; adapter: Adapter<unknown, unknown> }>();

  constructor(target: Target, options: CheckOptions) {
    if (options.jobs !== undefined && !(options.jobs >= 1))
      throw new InputError("jobs", "it must be at least 1");
    const cores = availableParallelism();
    const most = target.coresPerCase
      ? Math.max(1, Math.floor(cores / target.coresPerCase))
      : Number.POSITIVE_INFINITY;
    this.size = Math.min(options.jobs ?? cores, most);
    this.timeout = options.timeout ?? target.defaultTimeout;
    this.#target = target;
    this.#connect = target.connect(options);
  }

  job(number: number): Job {
    return async (input, expected, seconds = this.timeout) => {
      let member = this.#members.get(number);
      if (!member) {
        const launcher = new Launcher();
        member = { launcher, adapter: this.#connect(launcher) };
        this.#members.set(number, member);
      }
      for (let tries = 1; ; tries++) {
        const trial = await this.#try(member.adapter, input, expected, seconds);
        if (!trial.fault) return trial;
        if (trial.fault.timing && tries < TIMING_TRIES && !member.launcher.halted) continue;
        return { ...trial, fault: compact(trial.fault, this.#target.size(input)) };
      }
    };
  }

  async #try(
    adapter: Adapter<unknown, unknown>,
    input: unknown,
    expected: unknown,
    limit: number,
  ): Promise<Trial> {
    const started = performance.now();
    const attempt = await adapter.run(input, limit);
    const seconds = (performance.now() - started) / 1000;
    if ("skipped" in attempt) return { skipped: attempt.skipped, seconds };
    if ("mishap" in attempt) return { fault: this.#faultOf(attempt.mishap, expected), seconds };
    const fault = this.#target.judge(input, expected, attempt.answer);
    const shift = this.#target.record?.(input, attempt.answer);
    if (!fault) return { shift, seconds };
    const { crash } = attempt;
    const died = crash && {
      verdict: crash.verdict,
      stderr: crash.stderr,
      message: `${crash.message} ${fault.message}`,
    };
    return { fault: { verdict: "wrong-answer", ...fault, ...died }, shift, seconds };
  }

  #faultOf({ verdict, message, output, stderr }: Mishap, expected: unknown): Trial["fault"] {
    const shown = { expected: this.#target.describeExpected(expected), actual: output };
    return { ...shown, verdict, message, stderr, suspects: [], fingerprint: verdict };
  }

  /** Kills whatever is running, so that every pending trial settles at once. Their results mean nothing. */
  halt(): void {
    for (const { launcher } of this.#members.values()) launcher.halt();
  }

  /** Ends every process and removes every folder. Jobs that are used afterwards start afresh. */
  async dismiss(): Promise<void> {
    const members = [...this.#members.values()];
    this.#members.clear();
    await Promise.all(members.map(({ adapter }) => adapter.reset?.()));
    for (const { launcher } of members) launcher.workspace.dispose();
  }
}
