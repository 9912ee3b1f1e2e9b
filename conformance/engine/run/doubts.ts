import type { Failed, Result } from "./worker.ts";

/** Failures that must repeat exactly when run alone before the program is taken to be wrong by itself. */
const PROOF = 16;

/** After that, one failure in this many is still run again, besides each that is unlike the earlier ones. */
const SAMPLE = 10;

const NOTES = {
  interference:
    "The program failed beside other jobs on a case that it passes alone, so the run went on with one job. " +
    "Its copies may share a file or too little of the machine, or it may be unsteady.",
  unconfirmed: "Some earlier failures were not run again alone. To be sure of each, use --jobs 1.",
  slow: "A case ran out of time, and passed when it was run again. A time-out counts only if it repeats.",
  restart: "The process crashed, hung or replied badly once, on a request that a new process then answered.",
} as const;

/** How many times in a row a failure of this kind must be seen. */
export function timesNeeded({ fault }: Failed): number {
  if (fault.timing) return 3;
  return fault.verdict === "timeout" ? 2 : 1;
}

export function isSameFailure(first: Failed, { fault }: Result): boolean {
  return fault?.verdict === first.fault.verdict && fault.fingerprint === first.fault.fingerprint;
}

/** What a run has learnt about which of its failures to believe. */
export class Doubts {
  readonly notes = new Set<string>();
  /** Copies of the program disturb one another, so it must run alone. */
  interferes = false;
  readonly #repeatedKinds = new Set<string>();
  #repeatedInARow = 0;
  #unconfirmed = 0;
  #hasEndedInTime = false;
  #hasHungAlone = false;
  #slownessExcusedAt: number | undefined;
  #restarts = 0;

  see({ fault, skipped }: Result): void {
    this.#hasEndedInTime ||= skipped === undefined && fault?.verdict !== "timeout";
  }

  /** A program that has hung alone, and has never done anything else, need not be waited for twice on each case. */
  get alwaysHangs(): boolean {
    return this.#hasHungAlone && !this.#hasEndedInTime;
  }

  /** Whether to run again a failure that happened beside other jobs. Doing so for hundreds would double a run. */
  doubts(kind: string): boolean {
    if (this.interferes || this.#repeatedInARow < PROOF || !this.#repeatedKinds.has(kind)) return true;
    return ++this.#unconfirmed % SAMPLE === 0;
  }

  /** Whether to overlook that a process ended on a request which a new one answers. Once may be an accident. */
  forgivesRestart({ fault }: Failed): boolean {
    // The limit is for one case, not for all that a process has gathered.
    if (fault.verdict === "memory-limit") return true;
    if (++this.#restarts === 1) this.notes.add(NOTES.restart);
    else this.notes.delete(NOTES.restart);
    return this.#restarts === 1;
  }

  /** The program failed again when it ran alone. */
  confirm(kind: string, first: Failed, again: Failed): void {
    this.#hasHungAlone ||= again.fault.verdict === "timeout";
    this.#repeatedInARow = isSameFailure(first, again) ? this.#repeatedInARow + 1 : 0;
    this.#repeatedKinds.add(kind);
  }

  /** The program passed when it was run again. */
  excuse({ fault }: Failed, startedAt: number, wasAlone: boolean): void {
    if (fault.timing) return;
    if (fault.verdict === "timeout") {
      this.notes.add(NOTES.slow);
      this.#slownessExcusedAt ??= performance.now();
      // A slow first start delays all the cases that are running then, and none that starts later.
      if (startedAt < this.#slownessExcusedAt) return;
    }
    if (wasAlone || this.interferes) return;
    this.interferes = true;
    this.notes.add(NOTES.interference);
    if (this.#unconfirmed > 0) this.notes.add(NOTES.unconfirmed);
  }
}
