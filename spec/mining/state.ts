import type { Point } from "../grid.ts";
import type { Direction, Equipment } from "./world.ts";

/** The robot's centre, and all that a status line tells of it. */
export interface Robot extends Point {
  readonly direction: Direction;
  readonly clock: number;
  readonly cargo: number;
  readonly battery: number;
  readonly cutter: number;
}

export type Command =
  | { readonly verb: "direction"; readonly direction: Direction }
  | { readonly verb: "move"; readonly steps: number }
  | { readonly verb: "buy"; readonly item: Equipment }
  | { readonly verb: "snapshot" }
  | { readonly verb: "blank" }
  | { readonly verb: "illegal" };

/** How a shift ended: normally, unless there is an error. */
export interface Ending {
  readonly error?: string;
}

/** What one pixel is worth, and what it takes to cut. */
export interface Rock {
  readonly value: number;
  readonly hardness: number;
}

export const OPEN_SPACE: Rock = { value: 0, hardness: 0 };

export interface Launch {
  /** What follows the robot's own command line. */
  readonly files: readonly string[];
  readonly logFile: string;
  readonly delay: number;
}

/** All four sides are inclusive. */
export interface Square {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}
