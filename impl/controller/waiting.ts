/** A longer delay overflows, and the timer fires at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

/** A timer's delay that is sure to last this long: timers count whole milliseconds, and may start late in one. */
export function milliseconds(seconds: number): number {
  return Math.min(Math.ceil(seconds * 1000) + 1, LONGEST_TIMER);
}

/** Waits this long, or until `sooner` settles. */
export function waitFor(seconds: number, sooner?: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds(seconds));
    sooner?.then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}
