import type { Config, Equipment, Mineral, World } from "../world.ts";
import { mineOf, type Picture } from "./picture.ts";

/** What the puppet does when it is sent a status. A string is an ordinary line. */
export type Reply =
  | string
  | { readonly send: "bytes"; readonly hex: string }
  | { readonly send: "after"; readonly seconds: number; readonly line: string }
  /** `ahead`: in one write with the reply before. `deaf`: after closing its stdin. */
  | { readonly send: "ahead" | "deaf"; readonly line: string }
  /** `at` is the number of bytes in the first write. Default 2. */
  | { readonly send: "in-two-parts"; readonly line: string; readonly at?: number }
  | { readonly send: "end-of-output" };

export const LAYOUTS = [
  "arithmetic",
  "division",
  "negative-division",
  "brackets",
  "comments",
  "double-quotes",
  "reverse-order",
  "aligned-columns",
  "other-headers",
  "no-final-newline",
] as const;
export type Layout = (typeof LAYOUTS)[number];

/** Habits of the puppet and its folder that only a few cases need. */
export interface Habits {
  /** How `cfg.py` and the tables are written. Default: plainly. */
  readonly layout?: Layout;
  readonly arguments?: readonly string[];
  /** Lines written to stderr at the start. Default 1. */
  readonly logLines?: number;
  /** The log and the output images exist already, left by an earlier run. */
  readonly leftovers?: boolean;
  /** Stays on after the last message, to see when it is terminated. */
  readonly lingers?: boolean;
}

/** A case for a controller, as plain data. When its replies run out, the puppet sends a blank line. */
export interface Scenario {
  readonly config: Config;
  readonly minerals: readonly Mineral[];
  readonly equipment: readonly Equipment[];
  readonly mine: Picture;
  readonly replies: readonly Reply[];
  readonly habits?: Habits;
}

export const LOG_LINE = "The puppet writes this line to its standard error stream.\n";

export function worldOf({ config, minerals, equipment, mine }: Scenario): World {
  return { config, minerals, equipment, mine: mineOf(mine) };
}

export function replyText(reply: Reply): string {
  if (typeof reply === "string") return /^[!-~]+( [!-~]+)*$/.test(reply) ? reply : JSON.stringify(reply);
  switch (reply.send) {
    case "bytes":
      return `(the bytes ${reply.hex})`;
    case "after":
      return `${reply.line} (after ${reply.seconds} s)`;
    case "ahead":
      return `${reply.line} (sent with the reply before)`;
    case "in-two-parts":
      return `${reply.line} (sent in two writes)`;
    case "deaf":
      return `${reply.line} (after closing stdin)`;
    case "end-of-output":
      return "(closes stdout)";
  }
}

export function waitOf(reply: Reply): number {
  return typeof reply !== "string" && reply.send === "after" ? reply.seconds : 0;
}

/** How long a lingering puppet stays after the last message. */
export const LINGER_SECONDS = 1.5;

/** The seconds that this scenario spends waiting on purpose. */
export function waitingTime({ config, replies, habits }: Scenario): number {
  const start = config.INITTIME + (habits?.lingers ? LINGER_SECONDS : 0);
  return replies.reduce((sum: number, reply) => sum + waitOf(reply), start);
}

/** A measure for putting scenarios in order, by how much there is to read. */
export function sizeOf({ replies, mine, config }: Scenario): number {
  const steps = replies.reduce(
    (sum: number, reply) => sum + Number(/^move (\d+)/.exec(`${reply}`)?.[1] ?? 0),
    0,
  );
  return (
    10 * replies.length + Math.min(steps, 1000) + config.ROBOTSIZE + Math.ceil(mine.rows.join("").length / 20)
  );
}
