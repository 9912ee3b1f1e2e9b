import { type Misreading, misreadingsOf } from "../../rule.ts";
import type { MiningRulebook } from "../rulebook.ts";
import { OPEN_SPACE, type Rock } from "../state.ts";
import { rgb } from "../world.ts";

const of = misreadingsOf<MiningRulebook>;

function halfToEven(value: number): number {
  return value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}

function inBase(base: number): (colour: number) => number {
  return (colour) => ((colour >> 16) * base + ((colour >> 8) & 255)) * base + (colour & 255);
}

function carriedOn(rocks: readonly Rock[]): Rock[] {
  return rocks.map(
    (rock, index) => rocks.slice(0, index + 1).findLast((seen) => seen !== OPEN_SPACE) ?? rock,
  );
}

/** Mistakes in the sums of a step. `right` is the profile that they spoil. */
export function arithmeticMisreadings(right: MiningRulebook): Misreading<MiningRulebook>[] {
  const matching = (recolour: (colour: number) => number): Partial<MiningRulebook> => ({
    rockAt: (mine, pixel, table) =>
      [...table].findLast(([colour]) => recolour(colour) === recolour(mine.pixels[pixel] ?? 0))?.[1] ??
      OPEN_SPACE,
  });
  return [
    ...of("mining.minerals", {
      "finds no mineral in an RGBA image": {
        rockAt: (mine, ...rest) => (mine.alpha ? OPEN_SPACE : right.rockAt(mine, ...rest)),
      },
      "finds no mineral in a pixel that is not opaque": {
        rockAt: (mine, pixel, table) =>
          (mine.alpha?.[pixel] ?? 255) < 255 ? OPEN_SPACE : right.rockAt(mine, pixel, table),
      },
      "finds no mineral in a transparent pixel": {
        rockAt: (mine, pixel, table) =>
          mine.alpha?.[pixel] === 0 ? OPEN_SPACE : right.rockAt(mine, pixel, table),
      },
      "reads a pixel as blue, green, red": {
        rockAt(mine, pixel, table) {
          const colour = mine.pixels[pixel] ?? 0;
          return table.get(rgb(colour & 255, (colour >> 8) & 255, colour >> 16)) ?? OPEN_SPACE;
        },
      },
      "matches a colour without its blue": matching((colour) => colour >> 8),
      "matches a colour by the sum of its parts": matching(
        (colour) => (colour >> 16) + ((colour >> 8) & 255) + (colour & 255),
      ),
      "matches colours that are nearly the same": matching((colour) => colour & 0xfcfcfc),
      "gives an unlisted colour a hardness of 1": {
        rockAt: (mine, pixel, table) => table.get(mine.pixels[pixel] ?? 0) ?? { value: 0, hardness: 1 },
      },
      "takes the hardest pixel for the work": {
        work: (rocks) => Math.max(...rocks.map((rock) => rock.hardness)),
      },
      "takes the mean hardness for the work": { work: (rocks) => right.work(rocks) / rocks.length },
      "counts each mineral's hardness once a line": { work: (rocks) => right.work([...new Set(rocks)]) },
      "keeps the work in a byte": { work: (rocks) => right.work(rocks) % 256 },
      "packs a colour in base 255": matching(inBase(255)),
      "packs a colour in base 100": matching(inBase(100)),
      "matches a colour without its red": matching((colour) => colour & 0xffff),
      "matches a colour by its red alone": matching((colour) => colour >> 16),
      "reads the pixel at y, x": {
        rockAt: (mine, pixel, table) =>
          right.rockAt(mine, (pixel % mine.width) * mine.width + Math.floor(pixel / mine.width), table),
      },
      "takes an unlisted colour for the first mineral": {
        rockAt: (mine, pixel, table) =>
          table.get(mine.pixels[pixel] ?? 0) ?? [...table.values()][0] ?? OPEN_SPACE,
      },
      "takes an unlisted colour for the last mineral": {
        rockAt: (mine, pixel, table) =>
          table.get(mine.pixels[pixel] ?? 0) ?? [...table.values()].at(-1) ?? OPEN_SPACE,
      },
      "takes an unlisted colour for the listed one before it on the line": {
        work: (rocks) => right.work(carriedOn(rocks)),
        load: (cargo, rocks) => right.load(cargo, carriedOn(rocks)),
      },
      "takes the last pixel's hardness for the work": { work: (rocks) => right.work(rocks.slice(-1)) },
      "adds up values for the work": { work: (rocks) => right.load(0, rocks) },
      "counts no hardness for ore": { work: (rocks) => right.work(rocks.filter((rock) => rock.value <= 0)) },
    }),
    ...of("mining.cut-time", {
      "divides work by the cutter before multiplying by 100": {
        cutTime: (work, cutter) => (work / cutter) * 100,
      },
      "divides 100 by the cutter first": { cutTime: (work, cutter) => work * (100 / cutter) },
      "cuts the fraction off t": { cutTime: (work, cutter) => Math.trunc(right.cutTime(work, cutter)) },
      "works out t in single precision": {
        cutTime: (work, cutter) => Math.fround(right.cutTime(work, cutter)),
      },
      "cuts with the whole number shown for the cutter": {
        cutTime: (work, cutter) => right.cutTime(work, Math.trunc(cutter) || cutter),
      },
      "cuts no faster with a cutter above 100": {
        cutTime: (work, cutter) => right.cutTime(work, Math.min(100, cutter)),
      },
      "ignores the cutter": { cutTime: (work) => work },
      "cuts with the cutter as it is after the step": {
        cutTime: (work, cutter) =>
          right.cutTime(work, Math.max(0.1, right.wear(cutter, right.cutTime(work, cutter)))),
      },
      "leaves the factor of 100 out of t": { cutTime: (work, cutter) => work / cutter },
      "cuts more slowly with a sharper cutter": { cutTime: (work, cutter) => (work * cutter) / 100 },
      "rounds t before it uses it": { cutTime: (work, cutter) => Math.round(right.cutTime(work, cutter)) },
    }),
    ...of("mining.cutter-wear", {
      "never wears the cutter": { wear: (cutter) => cutter },
      "wears the cutter by the rounded time": {
        wear: (cutter, time) => right.wear(cutter, Math.trunc(time + 0.5)),
      },
      "wears the cutter for the second of moving too": {
        wear: (cutter, time) => right.wear(cutter, time + 1),
      },
      "wears the cutter by the work": { wear: (cutter, time) => right.wear(cutter, (time * cutter) / 100) },
      "wears the cutter by t * 0.01": { wear: (cutter, time) => cutter - time * 0.01 },
      "keeps the cutter in single precision": {
        wear: (cutter, time) => Math.fround(right.wear(cutter, time)),
      },
      "wears the cutter by all of t": { wear: (cutter, time) => cutter - time },
      "wears the cutter by t / 10": { wear: (cutter, time) => cutter - time / 10 },
      "wears the cutter by t / 56": { wear: (cutter, time) => cutter - time / 56 },
      "wears the cutter by t percent of itself": { wear: (cutter, time) => cutter * (1 - time / 10_000) },
      "wears the cutter by whole points only": { wear: (cutter, time) => cutter - Math.trunc(time / 100) },
      "keeps the cutter as an integer": { wear: (cutter, time) => Math.trunc(right.wear(cutter, time)) },
    }),
    ...of("mining.cutter-floor", {
      "lets the cutter wear below 0.1": { floor: (cutter) => cutter },
      "puts the cutter's floor at 1": { floor: (cutter) => Math.max(1, cutter) },
      "puts the cutter's floor at 0.01": { floor: (cutter) => Math.max(0.01, cutter) },
      "raises the cutter only when it reaches 0": { floor: (cutter) => (cutter <= 0 ? 0.1 : cutter) },
      "raises the cutter only on a step that cuts": {
        floor: (cutter, time) => (time > 0 ? right.floor(cutter, time) : cutter),
      },
      "caps the cutter at 0.1, with min for max": { floor: (cutter) => Math.min(0.1, cutter) },
      "puts the cutter's floor at 10": { floor: (cutter) => Math.max(10, cutter) },
    }),
    ...of("mining.time-rounding", {
      "rounds halves to even": { duration: (time) => 1 + halfToEven(time) },
      "rounds 1 + t, with halves to even": { duration: (time) => halfToEven(1 + time) },
      "rounds halves down": { duration: (time) => 1 + Math.ceil(time - 0.5) },
      "rounds t down": { duration: (time) => 1 + Math.trunc(time) },
      "rounds t up": { duration: (time) => 1 + Math.ceil(time) },
      "leaves out the second of moving when it cuts": {
        duration: (time) => Math.max(1, Math.trunc(time + 0.5)),
      },
      "never charges the second of moving": { duration: (time) => Math.trunc(time + 0.5) },
      "takes one second for any step": { duration: () => 1 },
    }),
    ...of("mining.battery-drain", {
      "drains 0.0178 a second, as the prose says": {
        drain: (battery, time) => battery - (1 + time) * 0.0178,
      },
      "drains by the rounded time": { drain: (battery, time) => battery - right.duration(time) / 56 },
      "drains nothing for the second of moving": { drain: (battery, time) => battery - time / 56 },
      "drains nothing for cutting": { drain: (battery) => battery - 1 / 56 },
      "multiplies by 1 / 56": { drain: (battery, time) => battery - (1 + time) * (1 / 56) },
      "drains 1 / 56 and t / 56 apart": { drain: (battery, time) => battery - 1 / 56 - time / 56 },
      "keeps the battery in single precision": {
        drain: (battery, time) => Math.fround(right.drain(battery, time)),
      },
      "drains 1 + t / 56, without the brackets": { drain: (battery, time) => battery - (1 + time / 56) },
      "drains 1 / 56 + t, without the brackets": { drain: (battery, time) => battery - (1 / 56 + time) },
      "drains 1 / 60 a second": { drain: (battery, time) => battery - (1 + time) / 60 },
      "drains 1 / 100 a second": { drain: (battery, time) => battery - (1 + time) / 100 },
      "drains by whole points only": { drain: (battery, time) => battery - Math.trunc((1 + time) / 56) },
      "drains by the whole seconds of t": {
        drain: (battery, time) => right.drain(battery, Math.trunc(time)),
      },
      "keeps the battery as an integer": { drain: (battery, time) => Math.trunc(right.drain(battery, time)) },
    }),
    ...of("mining.battery-end", {
      "plays on with a battery of exactly 0": { isFlat: (battery) => battery < 0 },
      "ends when the battery shows 0": { isFlat: (battery) => battery < 1 },
      "never runs out of battery": { isFlat: () => false },
      "completes the step that flattens the battery": { stall: (_stood, moved) => moved },
      "pays for the step that flattens the battery": {
        stall: (stood, moved) => ({ ...right.stall(stood, moved), cargo: moved.cargo }),
      },
      "paints the step that flattens the battery": {
        stall: (stood, moved) => ({ ...moved, cargo: stood.cargo }),
      },
      "calls a flat battery an error": { onFlat: () => ({ error: "Battery exhausted" }) },
    }),
    ...of("mining.cargo", {
      "pays for each mineral once a line": { load: (cargo, rocks) => right.load(cargo, [...new Set(rocks)]) },
      "pays for the middle pixel only": {
        load: (cargo, rocks) => cargo + (rocks[rocks.length >> 1]?.value ?? 0),
      },
      "pays only for ore that has hardness": {
        load: (cargo, rocks) =>
          right.load(
            cargo,
            rocks.filter((rock) => rock.hardness > 0),
          ),
      },
      "ignores negative values": {
        load: (cargo, rocks) =>
          right.load(
            cargo,
            rocks.filter((rock) => rock.value > 0),
          ),
      },
      "never lets the cargo go below 0": { load: (cargo, rocks) => Math.max(0, right.load(cargo, rocks)) },
      "keeps only the last step's cargo": { load: (_cargo, rocks) => right.load(0, rocks) },
      "keeps the cargo in 16 bits": { load: (cargo, rocks) => (right.load(cargo, rocks) << 16) >> 16 },
      "keeps the cargo in 32 bits": { load: (cargo, rocks) => right.load(cargo, rocks) | 0 },
      "pays for the last pixel only": { load: (cargo, rocks) => right.load(cargo, rocks.slice(-1)) },
      "pays for the richest pixel only": {
        load: (cargo, rocks) => cargo + Math.max(...rocks.map(({ value }) => value)),
      },
      "pays 1 for each pixel of ore": {
        load: (cargo, rocks) => cargo + rocks.filter(({ value }) => value > 0).length,
      },
      "pays the hardness, not the value": { load: (cargo, rocks) => cargo + right.work(rocks) },
    }),
  ];
}
