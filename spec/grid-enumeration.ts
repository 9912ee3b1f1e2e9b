import { drawGrid, type Grid } from "./grid.ts";

/** Every grid of one size over `alphabet`. */
export function* everyGrid(width: number, height: number, alphabet: string): Generator<Grid> {
  const base = alphabet.length;
  for (let code = 0; code < base ** (width * height); code++) {
    yield drawGrid(width, height, ({ x, y }) =>
      alphabet.charAt(Math.floor(code / base ** (y * width + x)) % base),
    );
  }
}

/** Every width and height up to `side`, the smallest area first. */
export function sizesUpTo(side: number): [width: number, height: number][] {
  const sides = Array.from({ length: side }, (_, index) => index + 1);
  return sides
    .flatMap((height) => sides.map((width): [number, number] => [width, height]))
    .sort(([w1, h1], [w2, h2]) => w1 * h1 - w2 * h2);
}
