import type { RuleId } from "../../rule-ids.ts";
import { colourText, type Mine } from "../world.ts";
import { type Comparison, differing, type Mismatch } from "./departure.ts";
import { FINAL_IMAGE } from "./play.ts";

function compareImage(
  name: string,
  due: Mine | string | undefined,
  found: Mine | string | undefined,
): Mismatch | undefined {
  const owner = name === FINAL_IMAGE ? "mining.result" : "mining.snapshot";
  const sizeOf = (image: typeof due): string | undefined =>
    typeof image === "object" ? `an image of ${image.width} x ${image.height}` : image;
  if (typeof due !== "object" || typeof found !== "object" || sizeOf(due) !== sizeOf(found)) {
    const fault =
      found === undefined ? "was not written" : due ? "is not the mine's image" : "should not exist";
    return differing([owner], `${name} ${fault}.`, sizeOf(due), sizeOf(found));
  }
  const index = due.pixels.findIndex((colour, at) => colour !== found.pixels[at]);
  if (index < 0) return undefined;
  const pixel = { x: index % due.width, y: Math.floor(index / due.width) };
  return {
    rules: name === FINAL_IMAGE ? ["mining.trail", owner] : [owner, "mining.trail"],
    message: `In ${name}, the pixel at x ${pixel.x}, y ${pixel.y} has the wrong colour.`,
    expected: colourText(due.pixels[index] ?? 0),
    actual: colourText(found.pixels[index] ?? 0),
    image: name,
    pixel,
  };
}

export function checkImages({ expected, actual, playback }: Comparison): Mismatch | undefined {
  for (const name of new Set([FINAL_IMAGE, ...Object.keys(expected.images), ...Object.keys(actual.images)])) {
    const mismatch = compareImage(name, expected.images[name], actual.images[name]);
    if (!mismatch) continue;
    if (mismatch.image !== FINAL_IMAGE) return mismatch;
    const turns = playback().exchanges.flatMap(({ turn }) => turn ?? []);
    const stalled: RuleId[] = turns.at(-1)?.steps.at(-1)?.stalled ? ["mining.battery-end"] : [];
    const unmoved: RuleId[] = turns.every(({ steps }) => steps.length === 0) ? ["mining.start"] : [];
    const cutShort: RuleId[] =
      turns.at(-1)?.steps.length && (turns.at(-1)?.after.clock ?? 1) <= 0 ? ["mining.shift-end"] : [];
    return { ...mismatch, rules: [...stalled, ...unmoved, ...cutShort, ...mismatch.rules] };
  }
  return undefined;
}
