// A shift in a page: what `pack.ts` writes and the page's `unpack.ts` reads.
import type { Trace } from "../../../../spec/mining/trace.ts";
import type { ShiftResult } from "../../../contract/shift.ts";

/** Bytes, deflated and then put in base 64. */
export type Deflated = string;

/** Not a PNG, because a browser's decoder may change colours, and the game matches them exactly. */
export interface PackedMine {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue of each pixel. */
  readonly samples: Deflated;
}

export interface PackedTrace extends Omit<Trace, "image" | "commands"> {
  /** A place in the page's `mines`. */
  readonly mine: number;
  /** The list of commands as JSON. */
  readonly commands: Deflated;
}

/** The content of a page that holds one shift and no report. */
export interface LoneShift {
  readonly format: "gridassay-shift";
  readonly shift: ShiftResult;
  /** How the robot broke a rule, if it did. */
  readonly failure: string | undefined;
}
