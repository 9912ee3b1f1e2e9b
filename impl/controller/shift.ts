import type { Point } from "../../spec/grid.ts";
import {
  BODY_COLOUR,
  BORDER_COLOUR,
  type Direction,
  type Equipment,
  ERRORS,
  HEADINGS,
  type Profile,
  TUNNEL_COLOUR,
  type World,
} from "../../spec/mining/world.ts";
import { type Box, Ground } from "./ground.ts";
import { readOrder } from "./orders.ts";

const FULL_LEVEL = 100;
const TURN_SECONDS = 15;
const TURN_DRAIN = 0.2;
const BUY_SECONDS = 300;
const SECONDS_PER_BATTERY_UNIT = 56;
const CUTTER_FLOOR = 0.1;

/** The game itself: lines in, state out. It knows nothing of processes, files or real time. */
export class Shift {
  readonly ground: Ground;
  clock: number;
  cargo = 0;
  error: string | undefined;
  #battery = FULL_LEVEL;
  #cutter = FULL_LEVEL;
  #flat = false;
  #centre: Point;
  #direction: Direction;
  readonly #strict: boolean;
  readonly #radius: number;
  /** How far from the centre the cut line lies, and the paint reaches to the right and down. */
  readonly #reach: number;
  readonly #surface: number;
  readonly #shop: ReadonlyMap<string, Equipment>;

  constructor({ config, mine, minerals, equipment }: World, profile: Profile) {
    this.ground = new Ground(mine, minerals);
    this.clock = config.ENDSHIFT;
    this.#centre = { x: config.START_X, y: config.START_Y };
    this.#direction = config.START_DIR;
    this.#strict = profile === "strict";
    this.#radius = Math.floor(config.ROBOTSIZE / 2);
    this.#reach = this.#strict ? this.#radius : this.#radius + 1;
    this.#surface = config.START_Y;
    this.#shop = new Map(equipment.map((item) => [item.name, item]));
  }

  get over(): boolean {
    return this.clock <= 0 || this.#flat || this.error !== undefined;
  }

  get status(): string {
    const levels = `${Math.trunc(this.#battery)} ${Math.trunc(this.#cutter)}`;
    return `${this.clock} ${this.cargo} ${levels} ${this.#centre.x} ${this.#centre.y} ${this.#direction}`;
  }

  get result(): string {
    return this.error === undefined ? `Score = ${this.cargo}` : `Error: ${this.error} at clock ${this.clock}`;
  }

  /** Plays one line of the robot's, and says whether it asks for a snapshot. */
  obey(line: string): { snapshot: boolean } {
    const order = readOrder(line, this.#shop);
    if (order.verb === "direction") this.#turn(order.direction);
    if (order.verb === "move") this.#move(order.steps);
    if (order.verb === "buy") this.#buy(order.item);
    if (order.verb === "blank" || (order.verb === "illegal" && this.#strict)) this.error = ERRORS.malfunction;
    return { snapshot: order.verb === "snapshot" };
  }

  #turn(direction: Direction): void {
    this.#direction = direction;
    this.clock -= TURN_SECONDS;
    this.#battery -= TURN_DRAIN;
    this.#flat = this.#strict && this.#battery <= 0;
  }

  #buy({ name, cost, initial }: Equipment): void {
    if (this.#centre.y > this.#surface || cost > this.cargo) return;
    this.cargo -= cost;
    this.clock -= BUY_SECONDS;
    if (name.includes("battery")) this.#battery = initial;
    else if (name.includes("cutter")) this.#cutter = initial;
  }

  #move(steps: number): void {
    const from = this.#centre;
    const heading = HEADINGS[this.#direction];
    for (let step = 0; step < steps && !this.over; step++) this.#step(heading);
    // A straight run cuts only ahead of its own paint, so all its steps can be painted at once.
    if (this.#centre !== from) this.#paintRun(from, this.#centre);
  }

  #step(heading: Point): void {
    const next = { x: this.#centre.x + heading.x, y: this.#centre.y + heading.y };
    const cutLine = boxAround(
      next.x + heading.x * this.#reach,
      next.y + heading.y * this.#reach,
      heading.x === 0 ? this.#radius : 0,
      heading.y === 0 ? this.#radius : 0,
    );
    if (!this.ground.contains(boxAround(next.x, next.y, this.#radius, this.#radius)))
      this.error = ERRORS.bounds;
    else if (!this.ground.contains(cutLine)) this.error = ERRORS.cutOutside;
    else this.#cut(cutLine, next);
  }

  #cut(cutLine: Box, next: Point): void {
    const { work, value } = this.ground.evaluate(cutLine);
    const cutter = this.#cutter > 0 ? this.#cutter : CUTTER_FLOOR;
    const seconds = (work * FULL_LEVEL) / cutter;
    this.#cutter = Math.max(CUTTER_FLOOR, cutter - seconds / FULL_LEVEL);
    this.clock -= 1 + Math.trunc(seconds + 0.5);
    this.#battery -= (1 + seconds) / SECONDS_PER_BATTERY_UNIT;
    this.#flat = this.#battery <= 0;
    if (this.#flat) return;
    this.cargo += value;
    this.#centre = next;
  }

  #paintRun(from: Point, to: Point): void {
    const swept = (start: Point, inset: number): Box => ({
      left: Math.min(start.x, to.x) - this.#radius + inset,
      top: Math.min(start.y, to.y) - this.#radius + inset,
      right: Math.max(start.x, to.x) + this.#reach - inset,
      bottom: Math.max(start.y, to.y) + this.#reach - inset,
    });
    this.ground.paint(swept(from, 0), TUNNEL_COLOUR);
    this.ground.paint(swept(to, 0), BORDER_COLOUR);
    this.ground.paint(swept(to, 1), BODY_COLOUR);
  }
}

function boxAround(x: number, y: number, across: number, down: number): Box {
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}
