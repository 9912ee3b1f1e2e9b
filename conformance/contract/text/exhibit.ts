import type { Failure } from "../report.ts";
import { PAGE_WIDTH, type Paint, sideBySide } from "./layout.ts";
import { visible } from "./visible.ts";

function linesOf(text: string, width: number, most = 14): string[] {
  if (text === "") return ["(nothing)"];
  const all = text.replace(/\n$/, "").split("\n");
  const shown = all.slice(0, most).map((line) => {
    const seen = visible(line.slice(0, 2 * width));
    return seen.length > width ? `${seen.slice(0, width - 3)}...` : seen || "(empty line)";
  });
  return all.length > most ? [...shown, `(${all.length - most} more lines)`] : shown;
}

/** The input, and below it the two answers. */
export function inRows({ input, expected, actual }: Failure, paint: Paint): string[] {
  const labelled = (label: string, text: string): string[] =>
    linesOf(text, PAGE_WIDTH - 14, 4).map(
      (line, index) => paint("dim", (index === 0 ? label : "").padEnd(10)) + line,
    );
  return [
    ...visible(input).trimEnd().split("\n"),
    ...labelled("expected", expected),
    ...labelled("actual", actual),
  ];
}

/** The input, and beside it the two answers. */
export function inColumns({ input, expected, actual }: Failure, paint: Paint, title = "expected"): string[] {
  const block = (label: string, text: string, width = 30): string[] => [
    paint("dim", label),
    ...linesOf(text, width),
  ];
  return sideBySide([block("input", input), block(title, expected), block("actual", actual, 44)]);
}
