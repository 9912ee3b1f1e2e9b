import type { Progress } from "../contract/options.ts";
import { visibleLine } from "../contract/text/visible.ts";

const REDRAW_MILLISECONDS = 100;
const ERASE_LINE = "\r\x1b[K";

/** A line on stderr that counts the cases. It shows on a terminal only. */
export class ProgressLine {
  readonly #isShown = process.stderr.isTTY === true && process.env.TERM !== "dumb";
  #drawn = Number.NEGATIVE_INFINITY;

  show(label: string, { done, failed, total }: Progress): void {
    const isLast = done === total;
    if (!this.#isShown || (!isLast && performance.now() - this.#drawn < REDRAW_MILLISECONDS)) return;
    this.#drawn = performance.now();
    const line = `${visibleLine(label)}: ${done}${total === undefined ? "" : ` of ${total}`} cases, ${failed} failed`;
    const whole = isLast && failed > 0 ? `${line}; shrinking...` : line;
    process.stderr.write(ERASE_LINE + whole.slice(0, (process.stderr.columns || 80) - 1));
  }

  clear(): void {
    if (this.#isShown) process.stderr.write(ERASE_LINE);
  }
}
