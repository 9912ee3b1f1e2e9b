import { type Point, plus } from "../grid.ts";
import type { MiningRulebook, Rock, Square } from "./rulebook.ts";
import {
  BODY_COLOUR,
  BORDER_COLOUR,
  type Colour,
  ERRORS,
  type Mine,
  type Profile,
  TUNNEL_COLOUR,
} from "./world.ts";

export const OPEN_SPACE: Rock = { value: 0, hardness: 0 };

export function isInside(mine: Mine, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < mine.width && y < mine.height;
}

/** Paints the part of a square that lies inside the mine. */
export function fill(mine: Mine, { left, top, right, bottom }: Square, colour: Colour): void {
  const [first, end] = [Math.max(left, 0), Math.min(right + 1, mine.width)];
  for (let y = Math.max(top, 0); y <= Math.min(bottom, mine.height - 1) && first < end; y++) {
    mine.pixels.fill(colour, y * mine.width + first, y * mine.width + end);
  }
}

export function inset({ left, top, right, bottom }: Square, by: number): Square {
  return { left: left + by, top: top + by, right: right - by, bottom: bottom - by };
}

export function paintRobot(mine: Mine, square: Square): void {
  fill(mine, square, BORDER_COLOUR);
  fill(mine, inset(square, 1), BODY_COLOUR);
}

const UTF8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** The game as the published controller plays it, to the last bit and pixel. */
export const CLASSIC: MiningRulebook = {
  read: (world) => world,
  radius: (config) => Math.floor(config.ROBOTSIZE / 2),
  launch: (config) => ({
    files: [config.MINEIMAGE, config.MINERALFILE, config.EQUIPMENTFILE],
    logFile: config.ERRORFILE,
    delay: config.INITTIME,
  }),
  start: (config) => ({
    x: config.START_X,
    y: config.START_Y,
    direction: config.START_DIR,
    clock: config.ENDSHIFT,
    cargo: 0,
    battery: 100,
    cutter: 100,
  }),
  paintAtStart: false,
  status: ({ clock, cargo, battery, cutter, x, y, direction }) =>
    [clock, cargo, Math.trunc(battery), Math.trunc(cutter), x, y, direction].join(" "),
  isLate: (waits, config) => (waits.at(-1) ?? 0) > config.TIMELIMIT,

  words: (line) => line.split(/\s+/).filter((word) => word !== ""),
  decode(bytes) {
    try {
      return UTF8.decode(bytes);
    } catch {
      return undefined;
    }
  },
  isCount: (word) => /^[0-9]+$/.test(word),
  onBlank: { error: ERRORS.malfunction },
  onIllegal: undefined,
  onEndOfOutput: { error: ERRORS.malfunction },
  onBrokenLink: { error: ERRORS.comslink },

  turn: (robot, direction) => ({
    ...robot,
    direction,
    clock: robot.clock - 15,
    battery: robot.battery - 0.2,
  }),
  isFlatAfterTurn: () => false,
  count: Number,
  snapshotName: (number) => `snap${String(number).padStart(4, "0")}.png`,
  afterSnapshot: (robot) => robot,

  isAtSurface: (robot, config) => robot.y <= config.START_Y,
  canPay: (robot, item) => item.cost <= robot.cargo,
  pay: (robot, item) => ({ ...robot, cargo: robot.cargo - item.cost, clock: robot.clock - 300 }),
  refuse: (robot) => robot,
  install(robot, item) {
    if (item.name.includes("battery")) return { ...robot, battery: item.initial };
    if (item.name.includes("cutter")) return { ...robot, cutter: item.initial };
    return robot;
  },

  fits: (mine, { x, y }, radius) =>
    isInside(mine, { x: x - radius, y: y - radius }) && isInside(mine, { x: x + radius, y: y + radius }),
  pixelAt: (mine, point) => (isInside(mine, point) ? point.y * mine.width + point.x : undefined),
  reach: (radius) => radius + 1,
  cutLine(centre, heading, radius) {
    const across = { x: Math.abs(heading.y), y: Math.abs(heading.x) };
    const line: Point[] = [];
    for (let offset = -radius; offset <= radius; offset++) line.push(plus(centre, across, offset));
    return line;
  },
  rockAt: (mine, pixel, table) => table.get(mine.pixels[pixel] ?? 0) ?? OPEN_SPACE,
  work: (rocks) => rocks.reduce((sum, rock) => sum + rock.hardness, 0),
  cutTime: (work, cutter) => (work * 100) / cutter,
  wear: (cutter, time) => cutter - time / 100,
  floor: (cutter) => Math.max(0.1, cutter),
  duration: (time) => 1 + Math.trunc(time + 0.5),
  drain: (battery, time) => battery - (1 + time) / 56,
  isFlat: (battery) => battery <= 0,
  stall: (stood, moved) => ({ ...moved, x: stood.x, y: stood.y, cargo: stood.cargo }),
  onFlat: {},
  load: (cargo, rocks) => rocks.reduce((sum, rock) => sum + rock.value, cargo),
  overhang: (radius) => radius + 1,
  paint(mine, from, to) {
    fill(mine, from, TUNNEL_COLOUR);
    paintRobot(mine, to);
  },
  isOver: (clock) => clock <= 0,
  stopsMove: (clock) => clock <= 0,

  result: (robot, { error }) =>
    error ? `Error: ${error} at clock ${robot.clock}` : `Score = ${robot.cargo}`,
  lastMessage: ({ error }) => (error ? "failed" : "endshift"),
  savesImage: () => true,
  grace: 0.3,
};

/** The three ways in which the challenge's prose differs from its controller. */
export const PROSE = {
  illegalCommands: { onIllegal: { error: ERRORS.malfunction } },
  footprint: { reach: (radius) => radius, overhang: (radius) => radius },
  flatBattery: { isFlatAfterTurn: (battery) => battery <= 0 },
} as const satisfies Record<string, Partial<MiningRulebook>>;

export const STRICT: MiningRulebook = {
  ...CLASSIC,
  ...PROSE.illegalCommands,
  ...PROSE.footprint,
  ...PROSE.flatBattery,
};

export const MINING_RULEBOOKS: Readonly<Record<Profile, MiningRulebook>> = {
  classic: CLASSIC,
  strict: STRICT,
};
