import type { Point } from "../../../spec/grid.ts";
import { TUNNEL_COLOUR } from "../../../spec/mining/world.ts";
import type { Briefing, History } from "../briefing.ts";
import type { Status } from "../status.ts";
import { type Shop, shopOf } from "./shop.ts";

/** Of a larger mine, only a window of this side is planned. It bounds time and memory on any image. */
const WINDOW_SIDE = 2048;
/** The rows of that window that lie above the start. */
const HEADROOM = 128;

/** The kind of a pixel that the robot has painted over. */
export const TUNNEL = 0;

/** Both ends included. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The mine as it stands now, in the coordinates of the planned window. */
export interface Ground {
  readonly width: number;
  readonly height: number;
  /** Where the window lies in the image. */
  readonly corner: Point;
  /** For each pixel, an index into `hardness` and `value`. */
  readonly kinds: Uint32Array;
  readonly hardness: Float64Array;
  readonly value: Float64Array;
  /** Pixels that have been cut and paid for, but that no paint covers yet. */
  readonly paid: readonly Point[];
  readonly radius: number;
  /** How far the cut line, and the paint on the right and below, reach past the body: 1 in `classic`, else 0. */
  readonly overreach: number;
  /** The centres that can be entered from any side without an error. */
  readonly safe: Box;
  /** The lowest row where the robot can buy. */
  readonly surface: number;
  readonly shop: Shop;
  readonly now: Status;
}

export function surveyGround(briefing: Briefing, history: History): Ground {
  const { mine } = briefing;
  const width = Math.min(mine.width, WINDOW_SIDE);
  const height = Math.min(mine.height, WINDOW_SIDE);
  const [start] = history;
  const corner = {
    x: clamp(start.x - WINDOW_SIDE / 2, 0, mine.width - width),
    y: clamp(start.y - HEADROOM, 0, mine.height - height),
  };
  const radius = Math.floor(briefing.robotSize / 2);
  const overreach = briefing.profile === "classic" ? 1 : 0;
  const reach = radius + overreach;

  // Of two rows with one colour the later holds, which is also how a Map is built.
  const listed = new Map(briefing.minerals.map((mineral) => [mineral.colour, mineral]));
  const kindOf = new Map(
    [...new Set([TUNNEL_COLOUR, ...listed.keys()])].map((colour, kind) => [colour, kind]),
  );
  const rows = [...[...kindOf.keys()].map((colour) => listed.get(colour)), undefined];
  const kinds = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    const first = (y + corner.y) * mine.width + corner.x;
    for (let x = 0; x < width; x++) {
      kinds[y * width + x] = kindOf.get(mine.pixels[first + x] as number) ?? kindOf.size;
    }
  }

  const track = history.map((status) => ({ ...status, x: status.x - corner.x, y: status.y - corner.y }));
  const ground = {
    width,
    height,
    corner,
    kinds,
    hardness: Float64Array.from(rows, (row) => row?.hardness ?? 0),
    value: Float64Array.from(rows, (row) => row?.value ?? 0),
    paid: [] as Point[],
    radius,
    overreach,
    safe: { left: reach, top: reach, right: width - 1 - reach, bottom: height - 1 - reach },
    surface: start.y - corner.y,
    shop: shopOf(briefing.equipment),
    now: track.at(-1) as Status,
  };
  for (const [index, to] of track.slice(1).entries()) markLeg(ground, track[index] as Status, to);
  return ground;
}

/** Records what a straight run has done to the mine. Nothing is known about any other change of position. */
function markLeg(ground: Ground & { paid: Point[] }, from: Point, to: Point): void {
  if ((from.x === to.x) === (from.y === to.y)) return;
  const { width, height, radius, overreach } = ground;
  const painted = paintOf(ground, from, to);
  for (let y = painted.top; y <= painted.bottom; y++) {
    ground.kinds.fill(TUNNEL, y * width + painted.left, y * width + painted.right + 1);
  }
  if (overreach === 0 || to.x > from.x || to.y > from.y) return;
  for (let across = -radius; across <= radius; across++) {
    const x = to.x + (to.x < from.x ? -radius - 1 : across);
    const y = to.y + (to.y < from.y ? -radius - 1 : across);
    if (x >= 0 && x < width && y >= 0 && y < height) ground.paid.push({ x, y });
  }
}

/** The pixels that a straight run paints. */
export function paintOf({ width, height, radius, overreach }: Ground, from: Point, to: Point): Box {
  return {
    left: clamp(Math.min(from.x, to.x) - radius, 0, width),
    top: clamp(Math.min(from.y, to.y) - radius, 0, height),
    right: clamp(Math.max(from.x, to.x) + radius + overreach, -1, width - 1),
    bottom: clamp(Math.max(from.y, to.y) + radius + overreach, -1, height - 1),
  };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** False if the image is too small for the robot to move about in. */
export function hasRoom({ safe }: Ground): boolean {
  return safe.left <= safe.right && safe.top <= safe.bottom;
}

export function nearestSafe({ safe }: Ground, { x, y }: Point): Point {
  return { x: clamp(x, safe.left, safe.right), y: clamp(y, safe.top, safe.bottom) };
}
