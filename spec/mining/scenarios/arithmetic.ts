import type { Step, Turn } from "../model.ts";

/** Enough digits to see a boundary, without the noise of a double's last place unless it matters. */
function figure(value: number): string {
  const short = Number(value.toPrecision(8));
  return String(Number.isInteger(2 * short) ? value : short);
}

function stepLines({ before, after, rocks, work, time, stalled }: Step, number: number): string[] {
  const sum = (terms: number[]): string => terms.filter(Boolean).join(" + ") || "0";
  const value = sum(rocks.map((rock) => rock.value));
  const worn = `${figure(before.cutter)} - t / 100`;
  return [
    `step ${number}, from x ${before.x}, y ${before.y}, facing ${before.direction}:`,
    `  work    = ${sum(rocks.map((rock) => rock.hardness))}`,
    `  t       = ${work} * 100 / ${figure(before.cutter)} = ${figure(time)}`,
    `  cutter  = max(0.1, ${worn}) = ${figure(after.cutter)}`,
    `  clock   = ${before.clock} - (1 + trunc(t + 0.5)) = ${after.clock}`,
    `  battery = ${figure(before.battery)} - (1 + t) / 56 = ${figure(after.battery)}`,
    stalled
      ? "  the battery is flat: no cargo, no paint, no move"
      : `  cargo   = ${before.cargo} + ${value} = ${after.cargo}`,
  ];
}

/** The sums behind a turn: its last two steps, or how each value changed. */
export function arithmeticOf({ before, after, steps }: Turn): string[] {
  if (steps.length > 0) {
    const first = Math.max(0, steps.length - 2);
    return steps.slice(first).flatMap((step, index) => stepLines(step, first + index + 1));
  }
  const changed = (["clock", "cargo", "battery", "cutter"] as const).filter(
    (key) => before[key] !== after[key],
  );
  return changed.map((key) => `${key.padEnd(7)} goes from ${figure(before[key])} to ${figure(after[key])}`);
}
