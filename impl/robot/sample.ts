// A robot to start from. It sinks straight shafts: pick the richest column that the battery can manage, dig
// down, climb back, buy fresh equipment, and again. It plays both profiles.
import type { Equipment, Mineral } from "../../spec/mining/world.ts";
import type { Briefing } from "./briefing.ts";
import type { Status } from "./status.ts";

/** Each `yield` sends one command, and evaluates to the status that follows it. */
type Script<Result> = Generator<string, Result, Status>;

interface Shaft {
  readonly x: number;
  readonly bottom: number;
  readonly value: number;
}

const SECONDS_PER_CHARGE = 56;
/** For the turns, and for the fractions that a status hides. */
const SPARE_SECONDS = 200;
/** Looking at no more than this keeps every reply well inside 0.1 s. */
const SHAFTS_EACH_SIDE = 20;
const DEEPEST_SHAFT = 600;

/** Makes the function that answers each status. */
export function sampleRobot(briefing: Briefing): (status: Status) => string {
  let script: Script<never> | undefined;
  return (status) => {
    script ??= workShift(briefing, status);
    return script.next(status).value;
  };
}

function* workShift(briefing: Briefing, start: Status): Script<never> {
  const { mine, equipment, robotSize } = briefing;
  // The cut line lies one pixel beyond the body, and must stay inside the image too.
  const margin = Math.floor(robotSize / 2) + 1;
  const isInside = (x: number, y: number, gap: number): boolean =>
    x >= gap && x < mine.width - gap && y >= gap && y < mine.height - gap;

  // A tunnel is one pixel wider than the robot, so shafts this far apart never share ore.
  const columns = new Set<number>();
  for (let shaft = -SHAFTS_EACH_SIDE; shaft <= SHAFTS_EACH_SIDE; shaft++) {
    const x = start.x + shaft * (robotSize + 1);
    if (isInside(start.x, start.y, margin - 1) && isInside(x, margin, margin)) columns.add(x);
  }

  let status = start;
  while (columns.size > 0) {
    const shafts = [...columns].map((x) => surveyShaft(briefing, status, x));
    const { x, bottom, value } = shafts.reduce((best, shaft) => (shaft.value > best.value ? shaft : best));
    if (value <= 0) break;
    columns.delete(x);
    status = yield* go(status, x < status.x ? "left" : "right", Math.abs(x - status.x));
    status = yield* go(status, "down", bottom - status.y);
    status = yield* go(status, "up", status.y - Math.max(start.y, margin));
    for (const kind of ["battery", "cutter"] as const) {
      const item = chooseItem(equipment, kind, status);
      if (item) status = yield `buy ${item.name}`;
    }
  }
  // There is no command to stop: turn until the shift is over.
  while (true) yield "direction down";
}

function* go(status: Status, direction: string, steps: number): Script<Status> {
  if (steps <= 0) return status;
  if (direction !== status.direction) yield `direction ${direction}`;
  return yield `move ${steps}`;
}

/** Follows column `x` down for as long as there is time and charge to come back, and notes the best depth. */
function surveyShaft({ mine, minerals, robotSize }: Briefing, status: Status, x: number): Shaft {
  const byColour = new Map<number | undefined, Mineral>(minerals.map((mineral) => [mineral.colour, mineral]));
  const radius = Math.floor(robotSize / 2);
  let seconds =
    Math.min(status.clock, status.battery * SECONDS_PER_CHARGE) - SPARE_SECONDS - Math.abs(x - status.x);
  let cutter = status.cutter;
  let value = 0;
  let best = { x, bottom: status.y, value };
  for (let y = status.y + 1; y < Math.min(status.y + DEEPEST_SHAFT, mine.height - radius - 1); y++) {
    let work = 0;
    for (let across = -radius; across <= radius; across++) {
      const mineral = byColour.get(mine.pixels[(y + radius + 1) * mine.width + x + across]);
      work += mineral?.hardness ?? 0;
      value += mineral?.value ?? 0;
    }
    const cutting = (work * 100) / Math.max(0.1, cutter);
    cutter -= cutting / 100;
    seconds -= cutting + 2; // One second going down, and one coming back.
    if (seconds < 0) break;
    if (value > best.value) best = { x, bottom: y, value };
  }
  return best;
}

/** The strongest item that beats what is fitted, for at most a third of the cargo. */
function chooseItem(
  equipment: readonly Equipment[],
  kind: "battery" | "cutter",
  status: Status,
): Equipment | undefined {
  return equipment
    .filter(
      (item) =>
        item.name.includes(kind) && item.initial > 1.3 * status[kind] && 3 * item.cost <= status.cargo,
    )
    .sort((a, b) => b.initial - a.initial)[0];
}
