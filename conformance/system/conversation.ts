import { describeExit, floodMessage, type ProcessFault, textOf, timeoutMessage } from "./completion.ts";
import { type Child, type Exit, type Launcher, TIME_UP, within } from "./launcher.ts";

const NEWLINE = 0x0a;

/** How long a process that has exited, or been asked to, gets to finish. */
const PARTING_MILLISECONDS = 250;

/** The reply line, and what was printed before it. Or why there is none: `exit` is set if the process ended. */
export type Heard =
  { readonly line: string; readonly before: string } | { readonly fault: ProcessFault; readonly exit?: Exit };

/** A long-lived process that is sent a line, and answers with a line that starts with `marker`. */
export class Conversation {
  readonly #child: Child;
  readonly #marker: Buffer;
  #chunks: Buffer[] = [];
  #length = 0;
  #limit = Number.POSITIVE_INFINITY;
  #exit: Exit | undefined;
  #error: unknown;
  #notify: () => void = () => {};

  constructor(launcher: Launcher, command: readonly string[], marker = "") {
    this.#child = launcher.start(command, {});
    this.#marker = Buffer.from(marker);
    this.#child.stdout.on("data", (chunk: Buffer) => {
      if (this.#length <= this.#limit) this.#chunks.push(chunk);
      this.#length += chunk.length;
      if (this.#length > this.#limit || this.#mayEndReply(chunk)) this.#notify();
    });
    void this.#watchExit();
  }

  async #watchExit(): Promise<void> {
    try {
      const exit = await this.#child.exited;
      await within(PARTING_MILLISECONDS, this.#child.stdoutClosed);
      this.#exit = exit;
    } catch (error) {
      this.#error = error;
    }
    this.#notify();
  }

  #markerSeen = false;

  /** Spares a flood of printing from being searched again with each chunk. */
  #mayEndReply(chunk: Buffer): boolean {
    const seam = (this.#chunks.at(-2) ?? chunk).subarray(-this.#marker.length);
    this.#markerSeen ||= this.#marker.length === 0 || Buffer.concat([seam, chunk]).includes(this.#marker);
    return this.#markerSeen && chunk.includes(NEWLINE);
  }

  #takeReply(): Heard | undefined {
    const bytes = this.#chunks.length === 1 ? (this.#chunks[0] as Buffer) : Buffer.concat(this.#chunks);
    const start = this.#marker.length === 0 ? 0 : bytes.indexOf(this.#marker);
    const end = start < 0 ? -1 : bytes.indexOf(NEWLINE, start);
    if (end < 0) return undefined;
    const rest = bytes.subarray(end + 1);
    this.#chunks = rest.length > 0 ? [rest] : [];
    this.#length = rest.length;
    this.#markerSeen = false;
    return {
      line: textOf(bytes.subarray(start + this.#marker.length, end)),
      before: textOf(bytes.subarray(0, start)),
    };
  }

  /** What has been printed since the last reply. */
  get unread(): string {
    return textOf(Buffer.concat(this.#chunks));
  }

  /** Ends the process, and gives the fault with all that it had printed. */
  async fail(verdict: ProcessFault["verdict"], message: string): Promise<ProcessFault> {
    await this.#child.stop();
    return { verdict, message, output: this.unread, stderr: this.#child.stderr() };
  }

  /** Sends a line, if one is given, and waits for the reply. After a fault the process is gone. */
  async ask(request: string | undefined, seconds: number, outputLimit: number): Promise<Heard> {
    this.#limit = outputLimit;
    if (request !== undefined) this.#child.stdin?.write(`${request}\n`);
    const deadline = performance.now() + 1000 * seconds;
    for (let late = false; ; ) {
      if (this.#error) {
        await this.#child.stop();
        throw this.#error;
      }
      if (this.#length > outputLimit)
        return { fault: await this.fail("output-limit", floodMessage(outputLimit)) };
      const reply = this.#takeReply();
      if (reply) return reply;
      const exit = this.#exit;
      if (exit) return { fault: await this.fail("crash", describeExit(exit)), exit };
      if (late) return { fault: await this.fail("timeout", timeoutMessage(seconds)) };
      const news = new Promise<void>((resolve) => {
        this.#notify = resolve;
      });
      late = (await within(deadline - performance.now(), news)) === TIME_UP;
    }
  }

  /** Closes the process's input, and lets it end by itself if it is quick about it. */
  async end(): Promise<void> {
    this.#child.stdin?.destroy();
    await within(
      PARTING_MILLISECONDS,
      this.#child.exited.catch(() => undefined),
    );
    await this.#child.stop();
  }
}
