import type { Config, Equipment, Mineral, Profile } from "./world.ts";

/** A recorded shift. Playing `commands` in its world, under its profile, gives every state and pixel again. */
export interface Trace {
  readonly format: "gridassay-trace";
  readonly formatVersion: 1;
  readonly profile: Profile;
  readonly config: Config;
  readonly minerals: readonly Mineral[];
  readonly equipment: readonly Equipment[];
  /** The mine before the shift: a PNG file in base 64. */
  readonly image: string;
  /** Each line that the controller acted on, in order. A late, unreadable or over-limit reply is left out. */
  readonly commands: readonly string[];
  /** The longest wait for a reply, in seconds. */
  readonly slowestReply: number;
  /** The slowest reply never came, so `slowestReply` is only how long it was waited for. */
  readonly slowestReplyIsBound?: boolean;
  /** The start of what the robot had printed with no newline, when its reply was late. */
  readonly unfinishedLine?: string;
  /** How the robot's process ended, if it did so before it was told that the shift was over. */
  readonly robotExit?: { readonly code: number | null; readonly signal: string | null };
  /** How the shift ended. `error` is absent after a normal end. */
  readonly ending: { readonly clock: number; readonly cargo: number; readonly error?: string };
}
