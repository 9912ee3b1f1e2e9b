import { type Misreading, misreadingsOf } from "../../rule.ts";
import type { MiningRulebook } from "../rulebook.ts";

const of = misreadingsOf<MiningRulebook>;

function halfToEven(value: number): number {
  return value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}

/** Mistakes in what a step takes from the clock, the cutter and the battery. `right` is the profile that they spoil. */
export function costMisreadings(right: MiningRulebook): Misreading<MiningRulebook>[] {
  return [
    ...of("mining.cut-time", {
      // Another formula
      "ignores the cutter": { cutTime: (work) => work },
      "leaves the factor of 100 out of t": { cutTime: (work, cutter) => work / cutter },
      "cuts more slowly with a sharper cutter": { cutTime: (work, cutter) => (work * cutter) / 100 },
      // Another value of the cutter
      "cuts with the whole number shown for the cutter": {
        cutTime: (work, cutter) => right.cutTime(work, Math.trunc(cutter) || cutter),
      },
      "cuts with the cutter as it is after the step": {
        cutTime: (work, cutter) =>
          right.cutTime(work, Math.max(0.1, right.wear(cutter, right.cutTime(work, cutter)))),
      },
      "cuts no faster with a cutter above 100": {
        cutTime: (work, cutter) => right.cutTime(work, Math.min(100, cutter)),
      },
      // Rounding
      "cuts the fraction off t": { cutTime: (work, cutter) => Math.trunc(right.cutTime(work, cutter)) },
      "rounds t before it uses it": { cutTime: (work, cutter) => Math.round(right.cutTime(work, cutter)) },
      // The last bit
      "divides work by the cutter before multiplying by 100": {
        cutTime: (work, cutter) => (work / cutter) * 100,
      },
      "divides 100 by the cutter first": { cutTime: (work, cutter) => work * (100 / cutter) },
      "works out t in single precision": {
        cutTime: (work, cutter) => Math.fround(right.cutTime(work, cutter)),
      },
    }),
    ...of("mining.cutter-wear", {
      // Another rate
      "never wears the cutter": { wear: (cutter) => cutter },
      "wears the cutter by all of t": { wear: (cutter, time) => cutter - time },
      "wears the cutter by t / 10": { wear: (cutter, time) => cutter - time / 10 },
      "wears the cutter by t / 56": { wear: (cutter, time) => cutter - time / 56 },
      "wears the cutter by t percent of itself": { wear: (cutter, time) => cutter * (1 - time / 10_000) },
      // Another time
      "wears the cutter by the rounded time": {
        wear: (cutter, time) => right.wear(cutter, Math.trunc(time + 0.5)),
      },
      "wears the cutter for the second of moving too": {
        wear: (cutter, time) => right.wear(cutter, time + 1),
      },
      "wears the cutter by the work": { wear: (cutter, time) => right.wear(cutter, (time * cutter) / 100) },
      // Rounding
      "wears the cutter by whole points only": { wear: (cutter, time) => cutter - Math.trunc(time / 100) },
      "keeps the cutter as an integer": { wear: (cutter, time) => Math.trunc(right.wear(cutter, time)) },
      // The last bit
      "wears the cutter by t * 0.01": { wear: (cutter, time) => cutter - time * 0.01 },
      "keeps the cutter in single precision": {
        wear: (cutter, time) => Math.fround(right.wear(cutter, time)),
      },
    }),
    ...of("mining.cutter-floor", {
      // Another floor
      "lets the cutter wear below 0.1": { floor: (cutter) => cutter },
      "caps the cutter at 0.1, with min for max": { floor: (cutter) => Math.min(0.1, cutter) },
      ...Object.fromEntries(
        [0.01, 1, 10].map((least) => [
          `puts the cutter's floor at ${least}`,
          { floor: (cutter: number) => Math.max(least, cutter) },
        ]),
      ),
      // Not on every step
      "raises the cutter only when it reaches 0": { floor: (cutter) => (cutter <= 0 ? 0.1 : cutter) },
      "raises the cutter only on a step that cuts": {
        floor: (cutter, time) => (time > 0 ? right.floor(cutter, time) : cutter),
      },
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
      // Another rate
      "drains 0.0178 a second, as the prose says": {
        drain: (battery, time) => battery - (1 + time) * 0.0178,
      },
      "drains 1 / 60 a second": { drain: (battery, time) => battery - (1 + time) / 60 },
      "drains 1 / 100 a second": { drain: (battery, time) => battery - (1 + time) / 100 },
      "drains 1 + t / 56, without the brackets": { drain: (battery, time) => battery - (1 + time / 56) },
      "drains 1 / 56 + t, without the brackets": { drain: (battery, time) => battery - (1 / 56 + time) },
      // Another time
      "drains by the rounded time": { drain: (battery, time) => battery - right.duration(time) / 56 },
      "drains by the whole seconds of t": {
        drain: (battery, time) => right.drain(battery, Math.trunc(time)),
      },
      "drains nothing for the second of moving": { drain: (battery, time) => battery - time / 56 },
      "drains nothing for cutting": { drain: (battery) => battery - 1 / 56 },
      // Rounding
      "drains by whole points only": { drain: (battery, time) => battery - Math.trunc((1 + time) / 56) },
      "keeps the battery as an integer": { drain: (battery, time) => Math.trunc(right.drain(battery, time)) },
      // The last bit
      "multiplies by 1 / 56": { drain: (battery, time) => battery - (1 + time) * (1 / 56) },
      "drains 1 / 56 and t / 56 apart": { drain: (battery, time) => battery - 1 / 56 - time / 56 },
      "keeps the battery in single precision": {
        drain: (battery, time) => Math.fround(right.drain(battery, time)),
      },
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
  ];
}
