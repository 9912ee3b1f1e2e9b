import type { Picture } from "../../spec/mining/scenarios/picture.ts";
import type { Trace } from "../../spec/mining/trace.ts";
import type { Comparison, ProgramReport, Report, ShiftResult } from "../report/report.ts";

// The data in a page: what `pack.ts` writes and the page's `unpack.ts` reads.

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
  /** A place in the parcel's `mines`. */
  readonly mine: number;
  /** The list of commands as JSON. */
  readonly commands: Deflated;
}

export interface PackedShift extends Omit<ShiftResult, "trace"> {
  readonly trace: PackedTrace;
}

export type Packed<Kind extends Report> = Omit<Kind, "shifts"> & { readonly shifts?: readonly PackedShift[] };

export interface PackedComparison extends Omit<Comparison, "programs"> {
  readonly programs: readonly Packed<ProgramReport>[];
}

export type PackedContent = Packed<Report> | PackedComparison | PackedTrace;

/** Stands for a picture in the content's JSON: a place in the parcel's `pictures`. */
export interface PictureReference {
  readonly storedPicture: number;
}

/** Each part is the text of the script element that has its name for an id. */
export interface Parcel {
  readonly content: PackedContent;
  readonly mines: readonly PackedMine[];
  readonly pictures: readonly Picture[];
}
