import type { Point } from "../../../spec/grid.ts";
import { clamp, type Ground, nearestSafe } from "../ground/ground.ts";
import { STEP_X, STEP_Y } from "../ground/physics.ts";
import type { Rockface } from "../ground/rockface.ts";

/** A wider pitch is taken if the one asked for would make more cells than this. */
const MOST_CELLS = 80_000;

/** Every `pitch`-th safe centre, lined up with the robot. Edge `4 * cell + heading` leads to a neighbour. */
export class Lattice {
  readonly pitch: number;
  readonly columns: number;
  readonly cells: number;
  /** Infinite for an edge that leaves the lattice or would pay ore twice. */
  readonly work: Float64Array;
  readonly value: Float64Array;
  /** What each heading adds to a cell's number. */
  readonly strides: readonly number[];

  readonly #first: Point;
  readonly #rows: number;
  readonly #reach: number;
  readonly #rockface: Rockface;

  constructor(ground: Ground, rockface: Rockface, pitch: number) {
    const { safe } = ground;
    const anchor = nearestSafe(ground, ground.now);
    this.pitch = Math.max(pitch, Math.ceil(Math.sqrt((ground.width * ground.height) / MOST_CELLS)));
    this.#first = {
      x: safe.left + ((anchor.x - safe.left) % this.pitch),
      y: safe.top + ((anchor.y - safe.top) % this.pitch),
    };
    this.columns = Math.floor((safe.right - this.#first.x) / this.pitch) + 1;
    this.#rows = Math.floor((safe.bottom - this.#first.y) / this.pitch) + 1;
    this.cells = this.columns * this.#rows;
    this.work = new Float64Array(4 * this.cells);
    this.value = new Float64Array(4 * this.cells);
    this.strides = [1, this.columns, -1, -this.columns];
    this.#reach = 2 * (ground.radius + ground.overreach) + this.pitch;
    this.#rockface = rockface;
    this.remeasure({ x: 0, y: 0 }, { x: ground.width, y: ground.height });
  }

  pointOf(cell: number): Point {
    return {
      x: this.#first.x + (cell % this.columns) * this.pitch,
      y: this.#first.y + Math.floor(cell / this.columns) * this.pitch,
    };
  }

  cellNear({ x, y }: Point): number {
    return this.#rowNear(y) * this.columns + this.#columnNear(x);
  }

  /** Measures again every edge that a run between two points can have changed. */
  remeasure(from: Point, to: Point): void {
    const left = this.#columnNear(Math.min(from.x, to.x) - this.#reach);
    const right = this.#columnNear(Math.max(from.x, to.x) + this.#reach);
    const bottom = this.#rowNear(Math.max(from.y, to.y) + this.#reach);
    for (let row = this.#rowNear(Math.min(from.y, to.y) - this.#reach); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        for (let heading = 0; heading < 4; heading++) this.#measure(column, row, heading);
      }
    }
  }

  #measure(column: number, row: number, heading: number): void {
    const stepX = STEP_X[heading] as number;
    const stepY = STEP_Y[heading] as number;
    const cell = row * this.columns + column;
    const leaves =
      column + stepX < 0 || column + stepX >= this.columns || row + stepY < 0 || row + stepY >= this.#rows;
    const { x, y } = this.pointOf(cell);
    let work = leaves ? Infinity : 0;
    let value = 0;
    for (let step = 1; step <= this.pitch && work < Infinity; step++) {
      this.#rockface.look(x + stepX * step, y + stepY * step, heading, false);
      work += this.#rockface.repaid > 0 ? Infinity : this.#rockface.work;
      value += this.#rockface.value;
    }
    this.work[4 * cell + heading] = work;
    this.value[4 * cell + heading] = value;
  }

  #columnNear(x: number): number {
    return clamp(Math.round((x - this.#first.x) / this.pitch), 0, this.columns - 1);
  }

  #rowNear(y: number): number {
    return clamp(Math.round((y - this.#first.y) / this.pitch), 0, this.#rows - 1);
  }
}
