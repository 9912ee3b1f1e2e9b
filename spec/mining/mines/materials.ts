/** What a pixel is made of. The first ten are the rows of the mineral table, in the standard order. */
export const MATERIAL = {
  sandstone: 0,
  conglomerate: 1,
  igneous: 2,
  hardRock: 3,
  toughRock: 4,
  superRock: 5,
  ore1: 6,
  ore2: 7,
  ore3: 8,
  ore4: 9,
  sky: 10,
  cloud: 11,
  turf: 12,
  shaft: 13,
} as const;
export type Material = (typeof MATERIAL)[keyof typeof MATERIAL];

/** Rock and ore, as against the scenery, which no table lists and which costs nothing to cross. */
export function isSolid(material: number): boolean {
  return material <= MATERIAL.ore4;
}
