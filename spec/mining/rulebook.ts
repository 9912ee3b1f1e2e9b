import type { Point } from "../grid.ts";
import type { Colour, Config, Direction, Equipment, Mine, World } from "./world.ts";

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

export interface Launch {
  /** What follows the robot's own command line. */
  readonly files: readonly string[];
  readonly logFile: string;
  readonly delay: number;
}

/** One small function for each thing that the rules decide, in the order of the rules. */
export interface MiningRulebook {
  /** mining.config */
  readonly read: (world: World) => World;
  readonly radius: (config: Config) => number;
  /** mining.launch */
  readonly launch: (config: Config) => Launch;
  /** mining.start */
  readonly start: (config: Config) => Robot;
  readonly paintAtStart: boolean;
  /** mining.status */
  readonly status: (robot: Robot) => string;
  /** mining.reply-time: given the seconds that each reply so far has taken. */
  readonly isLate: (waits: readonly number[], config: Config) => boolean;
  /** mining.command */
  readonly words: (line: string) => string[];
  /** mining.illegal-command */
  readonly decode: (bytes: Uint8Array) => string | undefined;
  readonly isCount: (word: string) => boolean;
  readonly onBlank: Ending | undefined;
  readonly onIllegal: Ending | undefined;
  readonly onEndOfOutput: Ending;
  readonly onBrokenLink: Ending;
  /** mining.turn */
  readonly turn: (robot: Robot, direction: Direction) => Robot;
  readonly isFlatAfterTurn: (battery: number) => boolean;
  /** mining.move */
  readonly count: (digits: string) => number;
  /** mining.snapshot */
  readonly snapshotName: (number: number) => string;
  readonly afterSnapshot: (robot: Robot) => Robot;
  /** mining.buy-surface */
  readonly isAtSurface: (robot: Robot, config: Config) => boolean;
  /** mining.buy-cost */
  readonly canPay: (robot: Robot, item: Equipment) => boolean;
  readonly pay: (robot: Robot, item: Equipment) => Robot;
  readonly refuse: (robot: Robot) => Robot;
  /** mining.buy-effect */
  readonly install: (robot: Robot, item: Equipment) => Robot;
  /** mining.bounds: whether the body fits, and which pixel a point of the cut line is. */
  readonly fits: (mine: Mine, centre: Point, radius: number) => boolean;
  readonly pixelAt: (mine: Mine, point: Point) => number | undefined;
  /** mining.cut-line */
  readonly reach: (radius: number) => number;
  readonly cutLine: (centre: Point, heading: Point, radius: number) => Point[];
  /** mining.minerals */
  readonly rockAt: (mine: Mine, pixel: number, table: ReadonlyMap<Colour, Rock>) => Rock;
  readonly work: (rocks: readonly Rock[]) => number;
  /** mining.cut-time */
  readonly cutTime: (work: number, cutter: number) => number;
  /** mining.cutter-wear */
  readonly wear: (cutter: number, time: number) => number;
  /** mining.cutter-floor */
  readonly floor: (cutter: number, time: number) => number;
  /** mining.time-rounding */
  readonly duration: (time: number) => number;
  /** mining.battery-drain */
  readonly drain: (battery: number, time: number) => number;
  /** mining.battery-end: `stall` gives the robot after the failed step, from how it stood and how it would have. */
  readonly isFlat: (battery: number) => boolean;
  readonly stall: (stood: Robot, moved: Robot) => Robot;
  readonly onFlat: Ending;
  /** mining.cargo */
  readonly load: (cargo: number, rocks: readonly Rock[]) => number;
  /** mining.trail: how far the painted square reaches right and down, and how it is painted. */
  readonly overhang: (radius: number) => number;
  readonly paint: (mine: Mine, from: Square, to: Square) => void;
  /** mining.shift-end: between commands, and between the steps of a move. */
  readonly isOver: (clock: number) => boolean;
  readonly stopsMove: (clock: number) => boolean;
  /** mining.result */
  readonly result: (robot: Robot, ending: Ending) => string;
  readonly lastMessage: (ending: Ending) => string | undefined;
  readonly savesImage: (ending: Ending) => boolean;
  /** Seconds from the last message until the robot is terminated. */
  readonly grace: number;
}

/** All four sides are inclusive. */
export interface Square {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}
