import { type Misreading, misreadingsOf } from "../../rule.ts";
import type { MiningRulebook } from "../rulebook.ts";
import { OPEN_SPACE, type Rock } from "../state.ts";
import { rgb } from "../world.ts";

type Entries = Partial<MiningRulebook>;
const of = misreadingsOf<MiningRulebook>;

function inBase(base: number): (colour: number) => number {
  return (colour) => ((colour >> 16) * base + ((colour >> 8) & 255)) * base + (colour & 255);
}

function carriedOn(rocks: readonly Rock[]): Rock[] {
  return rocks.map(
    (rock, index) => rocks.slice(0, index + 1).findLast((seen) => seen !== OPEN_SPACE) ?? rock,
  );
}

/** Mistakes in what the pixels of a cut line are, and in adding them up. `right` is the profile that they spoil. */
export function mineralMisreadings(right: MiningRulebook): Misreading<MiningRulebook>[] {
  const matching = (recolour: (colour: number) => number): Entries => ({
    rockAt: (mine, pixel, table) =>
      [...table].findLast(([colour]) => recolour(colour) === recolour(mine.pixels[pixel] ?? 0))?.[1] ??
      OPEN_SPACE,
  });
  const blindTo = (isHidden: (alpha: number) => boolean): Entries => ({
    rockAt: (mine, pixel, table) =>
      mine.alpha && isHidden(mine.alpha[pixel] ?? 255) ? OPEN_SPACE : right.rockAt(mine, pixel, table),
  });
  const unlistedAs = (standIn: (listed: Rock[]) => Rock | undefined): Entries => ({
    rockAt: (mine, pixel, table) =>
      table.get(mine.pixels[pixel] ?? 0) ?? standIn([...table.values()]) ?? OPEN_SPACE,
  });
  const payingFor = (chosen: (rocks: readonly Rock[]) => readonly Rock[]): Entries => ({
    load: (cargo, rocks) => right.load(cargo, chosen(rocks)),
  });
  return [
    ...of("mining.minerals", {
      // Alpha
      "finds no mineral in an RGBA image": blindTo(() => true),
      "finds no mineral in a pixel that is not opaque": blindTo((alpha) => alpha < 255),
      "finds no mineral in a transparent pixel": blindTo((alpha) => alpha === 0),
      // Reading a pixel
      "reads a pixel as blue, green, red": {
        rockAt(mine, pixel, table) {
          const colour = mine.pixels[pixel] ?? 0;
          return table.get(rgb(colour & 255, (colour >> 8) & 255, colour >> 16)) ?? OPEN_SPACE;
        },
      },
      "reads the pixel at y, x": {
        rockAt: (mine, pixel, table) =>
          right.rockAt(mine, (pixel % mine.width) * mine.width + Math.floor(pixel / mine.width), table),
      },
      // Matching a colour
      "matches a colour without its blue": matching((colour) => colour >> 8),
      "matches a colour by the sum of its parts": matching(
        (colour) => (colour >> 16) + ((colour >> 8) & 255) + (colour & 255),
      ),
      "matches colours that are nearly the same": matching((colour) => colour & 0xfcfcfc),
      "matches a colour without its red": matching((colour) => colour & 0xffff),
      "matches a colour by its red alone": matching((colour) => colour >> 16),
      "packs a colour in base 255": matching(inBase(255)),
      "packs a colour in base 100": matching(inBase(100)),
      // Unlisted colours
      "gives an unlisted colour a hardness of 1": unlistedAs(() => ({ value: 0, hardness: 1 })),
      "takes an unlisted colour for the first mineral": unlistedAs((listed) => listed[0]),
      "takes an unlisted colour for the last mineral": unlistedAs((listed) => listed.at(-1)),
      "takes an unlisted colour for the listed one before it on the line": {
        work: (rocks) => right.work(carriedOn(rocks)),
        load: (cargo, rocks) => right.load(cargo, carriedOn(rocks)),
      },
      // Adding up the work
      "takes the hardest pixel for the work": {
        work: (rocks) => Math.max(...rocks.map((rock) => rock.hardness)),
      },
      "takes the mean hardness for the work": { work: (rocks) => right.work(rocks) / rocks.length },
      "takes the last pixel's hardness for the work": { work: (rocks) => right.work(rocks.slice(-1)) },
      "adds up values for the work": { work: (rocks) => right.load(0, rocks) },
      "counts each mineral's hardness once a line": { work: (rocks) => right.work([...new Set(rocks)]) },
      "counts no hardness for ore": { work: (rocks) => right.work(rocks.filter((rock) => rock.value <= 0)) },
      "keeps the work in a byte": { work: (rocks) => right.work(rocks) % 256 },
    }),
    ...of("mining.cargo", {
      // Which pixels pay
      "pays for each mineral once a line": payingFor((rocks) => [...new Set(rocks)]),
      "pays for the middle pixel only": payingFor((rocks) => rocks.slice(rocks.length >> 1).slice(0, 1)),
      "pays for the last pixel only": payingFor((rocks) => rocks.slice(-1)),
      "pays only for ore that has hardness": payingFor((rocks) => rocks.filter((rock) => rock.hardness > 0)),
      "ignores negative values": payingFor((rocks) => rocks.filter((rock) => rock.value > 0)),
      "pays for the richest pixel only": {
        load: (cargo, rocks) => cargo + Math.max(...rocks.map(({ value }) => value)),
      },
      // What they pay
      "pays 1 for each pixel of ore": {
        load: (cargo, rocks) => cargo + rocks.filter(({ value }) => value > 0).length,
      },
      "pays the hardness, not the value": { load: (cargo, rocks) => cargo + right.work(rocks) },
      // Keeping the sum
      "never lets the cargo go below 0": { load: (cargo, rocks) => Math.max(0, right.load(cargo, rocks)) },
      "keeps only the last step's cargo": { load: (_cargo, rocks) => right.load(0, rocks) },
      "keeps the cargo in 16 bits": { load: (cargo, rocks) => (right.load(cargo, rocks) << 16) >> 16 },
      "keeps the cargo in 32 bits": { load: (cargo, rocks) => right.load(cargo, rocks) | 0 },
    }),
  ];
}
