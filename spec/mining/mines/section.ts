import type { Point } from "../../grid.ts";
import { isSolid, MATERIAL, type Material } from "./materials.ts";
import type { Random } from "./random.ts";

/** A cross-section being painted, in materials. Colours come last, so that they change nothing else. */
export class Section {
  readonly width: number;
  readonly height: number;
  /** No rock lies above this row. */
  readonly groundLevel: number;
  readonly materials: Uint8Array;

  constructor(width: number, height: number, groundLevel: number) {
    this.width = width;
    this.height = height;
    this.groundLevel = groundLevel;
    this.materials = new Uint8Array(width * height).fill(MATERIAL.sky);
  }

  /** The row at a depth, where 0 is ground level and 1 the bottom. */
  rowAt(depth: number): number {
    return this.groundLevel + depth * (this.height - this.groundLevel);
  }

  /** Solid material only replaces solid material, so nothing hangs in the sky or blocks a shaft. */
  paint(x: number, y: number, material: Material): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    const index = y * this.width + x;
    if (!isSolid(material) || isSolid(this.materials[index] as number)) this.materials[index] = material;
  }

  /** One dab of an oval brush. */
  dab(centre: Point, radiusX: number, radiusY: number, material: Material): void {
    for (let y = Math.ceil(centre.y - radiusY); y <= centre.y + radiusY; y++) {
      const rise = (y - centre.y) / radiusY;
      const reach = radiusX * Math.sqrt(Math.max(0, 1 - rise * rise));
      for (let x = Math.ceil(centre.x - reach); x <= centre.x + reach; x++) this.paint(x, y, material);
    }
  }

  /** A few overlapping dabs: a lump with an uneven outline. */
  lump(centre: Point, radius: number, material: Material, random: Random): void {
    for (let dabs = 0; dabs < 5; dabs++) {
      const x = centre.x + radius * random.between(-0.55, 0.55);
      const y = centre.y + radius * random.between(-0.4, 0.4);
      this.dab({ x, y }, radius * random.between(0.55, 0.85), radius * random.between(0.5, 0.75), material);
    }
  }
}
