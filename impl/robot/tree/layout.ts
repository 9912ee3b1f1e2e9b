export const CAPACITY = 1024;

/**
 * The fields of a node. Those from `STATE` on are derived, and `Evaluator.refresh` keeps them up to date.
 *
 * Each module copies the ones it needs into constants of its own: V8 folds those into the machine code, but
 * reads an imported binding afresh on every use, which slows the search by a quarter.
 */
export const NODE = {
  X: 0,
  Y: 1,
  PARENT: 2,
  /** The axis, `X` or `Y`, that the link from the parent runs along first. */
  BEND: 3,
  /** What to buy on a trip to the surface just before this link is dug. `NOTHING` in both means no trip. */
  CUTTER: 4,
  BATTERY: 5,
  STATE: 6,
  /** Opposite corners of all that the link cuts or paints: see `bounds.ts`. */
  LOW: 7,
  HIGH: 8,
  /** The seconds to drive the link once it is open, and the headings that it begins and ends on. */
  SECONDS: 9,
  FIRST_HEADING: 10,
  LAST_HEADING: 11,
  /** These two are fractional, and are read with `Tree.amount`. */
  WORK: 12,
  VALUE: 13,
  /** Not a field, but how many there are. */
  FIELDS: 14,
} as const;

/** The values of `STATE`. A link is stale when an earlier one near it has changed. */
export const STATES = { FRESH: 0, STALE: 1, CHANGED: 2 } as const;
