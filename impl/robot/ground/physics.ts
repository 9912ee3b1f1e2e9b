import type { Direction } from "../../../spec/mining/world.ts";

export const TURN_SECONDS = 15;
export const TURN_DRAIN = 0.2;
export const PURCHASE_SECONDS = 300;
export const SECONDS_PER_CHARGE = 56;
export const DULLEST_CUTTER = 0.1;

/** A heading is an index into these: even ones are horizontal, and the first two point away from the origin. */
export const DIRECTIONS: readonly Direction[] = ["right", "down", "left", "up"];
export const STEP_X: readonly number[] = [1, 0, -1, 0];
export const STEP_Y: readonly number[] = [0, 1, 0, -1];
export const RIGHT = 0;
export const DOWN = 1;
export const LEFT = 2;
export const UP = 3;

/** Estimates stop wearing a cutter here, so that too much work costs a large but finite time. */
const WORN_OUT = 10;

/** A step takes `work / cutter` off the cutter, so its square falls by twice the work done. */
export function cutterAfter(cutter: number, work: number): number {
  const lowest = Math.min(cutter, WORN_OUT);
  return Math.sqrt(Math.max(cutter * cutter - 2 * work, lowest * lowest));
}

/** The time to cut through `work`, without the one second that each step takes anyway. */
export function cuttingSeconds(cutter: number, work: number): number {
  const after = cutterAfter(cutter, work);
  const beyondWear = work - (cutter * cutter - after * after) / 2;
  return 100 * (cutter - after + beyondWear / after);
}

/** The work that a cutter gets through in so many seconds of cutting. */
export function workIn(cutter: number, seconds: number): number {
  const after = Math.max(0, cutter - seconds / 100);
  return (cutter * cutter - after * after) / 2;
}
