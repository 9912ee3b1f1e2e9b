import { type Direction, isDirection } from "../../spec/mining/world.ts";

/** What the controller says before each command. */
export interface Status {
  readonly clock: number;
  readonly cargo: number;
  readonly battery: number;
  readonly cutter: number;
  readonly x: number;
  readonly y: number;
  readonly direction: Direction;
}

type SixNumbers = [number, number, number, number, number, number];

/** Undefined for any line that is not a status. */
export function parseStatus(line: string): Status | undefined {
  const words = line.trim().split(/\s+/);
  const direction = words.pop() ?? "";
  const numbers = words.map((word) => Math.trunc(Number(word)));
  if (numbers.length !== 6 || !numbers.every(Number.isFinite) || !isDirection(direction)) return undefined;
  const [clock, cargo, battery, cutter, x, y] = numbers as SixNumbers;
  return { clock, cargo, battery, cutter, x, y, direction };
}
