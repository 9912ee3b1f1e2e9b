import { isUtf8 } from "node:buffer";
import type { Readable, Writable } from "node:stream";
import { LIMITS } from "../../spec/limits.ts";
import { ERRORS } from "../../spec/mining/world.ts";
import { milliseconds, waitFor } from "./waiting.ts";

export type Reply = { readonly line: string } | { readonly error: string };

const NEWLINE = 0x0a;
const OVERLONG = `Robot line longer than the limit of ${LIMITS.robotLineBytes / 1024} KiB`;

/** The conversation with a robot: one line out, one line back. */
export class Link {
  readonly #toRobot: Writable;
  readonly #fromRobot: Readable;
  #unread: Buffer = Buffer.alloc(0);
  #ended = false;
  #onNews = (): void => {};

  constructor(toRobot: Writable, fromRobot: Readable) {
    this.#toRobot = toRobot;
    this.#fromRobot = fromRobot;
    // A failed write is reported to its callback, and a failed read closes the stream.
    toRobot.on("error", () => {});
    fromRobot.on("error", () => {});
    fromRobot.on("close", () => {
      this.#ended = true;
      this.#onNews();
    });
    fromRobot.on("data", (chunk: Buffer) => {
      this.#unread = this.#unread.length === 0 ? chunk : Buffer.concat([this.#unread, chunk]);
      // A robot that floods its output must wait, as it would on a full pipe.
      if (this.#unread.length > LIMITS.robotLineBytes) fromRobot.pause();
      this.#onNews();
    });
  }

  /** Sends a line that needs no answer. Nobody need be listening. */
  tell(line: string): void {
    this.#toRobot.write(`${line}\n`);
  }

  /** Sends a status and waits, up to a deadline, for the reply. */
  ask(status: string, seconds: number): Promise<Reply> {
    return new Promise((resolve) => {
      let written = false;
      let settled = false;
      const settle = (reply: Reply | undefined): void => {
        if (reply === undefined || settled) return;
        settled = true;
        clearTimeout(deadline);
        resolve(reply);
      };
      this.#onNews = () => {
        if (written && !settled) settle(this.#takeReply());
      };
      this.#toRobot.write(`${status}\n`, (error) => {
        written = true;
        if (error) settle({ error: ERRORS.comslink });
        else if (seconds === 0) settle({ error: ERRORS.late });
        else this.#onNews();
      });
      // If it was this process that stalled, the reply is in the pipe, and is read before an immediate runs.
      const giveUp = (): void => settle({ error: written ? ERRORS.late : ERRORS.comslink });
      const deadline = setTimeout(() => setImmediate(giveUp), milliseconds(seconds));
    });
  }

  /** Whether the robot has closed its input or its output, as it does when it dies. */
  get isBroken(): boolean {
    return this.#ended || !this.#toRobot.writable;
  }

  /** What the robot has printed that is not yet taken. */
  get unread(): string {
    return this.#unread.toString();
  }

  /** Waits this much longer for a reply that was late. Returns whether it came. */
  async awaitLateReply(seconds: number): Promise<boolean> {
    const hasCome = (): boolean => this.#unread.includes(NEWLINE);
    const news = new Promise<void>((resolve) => {
      this.#onNews = () => (hasCome() || this.#ended) && resolve();
      this.#onNews();
    });
    await waitFor(seconds, news);
    return hasCome();
  }

  /** The end of the output ends a last line too; after that, the robot has malfunctioned. */
  #takeReply(): Reply | undefined {
    const newline = this.#unread.indexOf(NEWLINE);
    const length = newline < 0 ? this.#unread.length : newline;
    if (length > LIMITS.robotLineBytes) return { error: OVERLONG };
    if (newline < 0 && !this.#ended) {
      this.#fromRobot.resume();
      return undefined;
    }
    if (this.#unread.length === 0) return { error: ERRORS.malfunction };
    const line = this.#unread.subarray(0, length);
    this.#unread = this.#unread.subarray(length + 1);
    return isUtf8(line) ? { line: line.toString() } : { error: ERRORS.comslink };
  }
}
