import { LIMITS } from "../../spec/limits.ts";
import type { Trace } from "../../spec/mining/trace.ts";
import { ERRORS } from "../../spec/mining/world.ts";
import type { Link } from "./link.ts";
import type { Options } from "./options.ts";
import type { Exit } from "./robot-process.ts";
import type { Scenario } from "./scenario.ts";
import type { Shift } from "./shift.ts";
import { waitFor } from "./waiting.ts";

const TOO_LONG = `More than the limit of ${LIMITS.outputBytes / 2 ** 20} MiB of commands`;
const LATE_REPLY_SECONDS = 1;
/** A process's pipes close a moment before its exit is known. */
const EXIT_SECONDS = 0.2;
const UNFINISHED_CHARACTERS = 200;

/** Makes the trace of a shift. */
export class Recorder {
  readonly #link: Link;
  readonly #exited: Promise<Exit>;
  readonly #options: Options;
  readonly #commands: string[] = [];
  #bytes = 0;
  #exit: Exit | undefined;

  constructor(link: Link, exited: Promise<Exit>, options: Options) {
    this.#link = link;
    this.#options = options;
    this.#exited = exited;
    void exited.then((exit) => {
      this.#exit = exit;
    });
  }

  /** Keeps a line. Returns an error once there is more than a host would read. */
  record(line: string): string | undefined {
    this.#commands.push(line);
    this.#bytes += Buffer.byteLength(line) + 1;
    return this.#options.hosted && this.#bytes > LIMITS.outputBytes ? TOO_LONG : undefined;
  }

  async #lateReply(waited: number): Promise<Partial<Trace>> {
    const started = performance.now();
    const hasCome = await this.#link.awaitLateReply(LATE_REPLY_SECONDS);
    const slowestReply = waited + (performance.now() - started) / 1000;
    if (hasCome) return { slowestReply };
    const unfinishedLine = this.#link.unread.slice(0, UNFINISHED_CHARACTERS) || undefined;
    return { slowestReply, slowestReplyIsBound: true, unfinishedLine };
  }

  /** To be called before the robot is told that the shift is over, since that may make it print or exit. */
  async finish(
    { world, image }: Scenario,
    { clock, cargo, error }: Shift,
    slowestReply: number,
  ): Promise<Trace> {
    const lateReply = error === ERRORS.late ? await this.#lateReply(slowestReply) : {};
    if (this.#link.isBroken) await waitFor(EXIT_SECONDS, this.#exited);
    const { config, minerals, equipment } = world;
    return {
      format: "gridassay-trace",
      formatVersion: 1,
      profile: this.#options.profile,
      config,
      minerals,
      equipment,
      image: image.toString("base64"),
      commands: this.#commands,
      slowestReply,
      ...lateReply,
      robotExit: this.#exit,
      ending: { clock, cargo, error },
    };
  }
}
