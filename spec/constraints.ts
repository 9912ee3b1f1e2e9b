import { InputError } from "./formats/input-error.ts";
import type { Dice } from "./random.ts";

/** How far each of fast-check's sizes reaches above the minimum. */
const SPREADS = { xsmall: 4, small: 12, medium: 40, large: 130, xlarge: 400 } as const;

export interface SizeConstraint {
  /** Sets any maximum that is not given: the minimum plus 4, 12, 40, 130 or 400. Default `small`. */
  readonly size?: keyof typeof SPREADS;
}

/** Whole numbers, with both ends included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

/** Reads `minNAME`, `maxNAME` and `size` as a range for each name. `source` is the function that was given them. */
export function rangesOf<Name extends string>(
  source: string,
  constraints: SizeConstraint,
  names: readonly Name[],
  limits: Range,
): Record<Name, Range> {
  const refuse = (cause: string): never => {
    throw new InputError(source, cause);
  };
  if (typeof constraints !== "object" || constraints === null) refuse("the constraints must be an object");
  const { size = "small", ...bounds } = constraints as SizeConstraint & Record<string, number | undefined>;
  if (!Object.hasOwn(SPREADS, size)) refuse(`size must be one of ${Object.keys(SPREADS).join(", ")}`);
  const known = names.flatMap((name) => [`min${name}`, `max${name}`]);
  for (const [key, value] of Object.entries(bounds)) {
    if (!known.includes(key)) refuse(`${key} is no constraint; choose from ${known.join(", ")}, size`);
    if (value !== undefined && !(Number.isInteger(value) && isWithin(value, limits)))
      refuse(`${key} must be a whole number from ${limits.min} to ${limits.max}`);
  }
  const ranges = names.map((name) => {
    const min = bounds[`min${name}`] ?? limits.min;
    const max = bounds[`max${name}`] ?? min + SPREADS[size];
    if (min > max) refuse(`min${name} is ${min}, which is above max${name}, ${max}`);
    return [name, { min, max }];
  });
  return Object.fromEntries(ranges);
}

export function isWithin(value: number, { min, max }: Range): boolean {
  return value >= min && value <= max;
}

export function drawWithin(dice: Dice, { min, max }: Range): number {
  return min + dice(max - min + 1);
}
