import { drawGrid, type Grid, widthOf } from "../../grid.ts";
import { BODY_COLOUR, BORDER_COLOUR, type Colour, type Mine, TUNNEL_COLOUR } from "../world.ts";

/** A small image as text. The palette gives each character as `#rrggbb` or, in an RGBA image, `#rrggbbaa`. */
export interface Picture {
  readonly palette: Readonly<Record<string, string>>;
  readonly rows: Grid;
}

export function hexOf(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

export function colourOf(hex: string): Colour {
  return Number.parseInt(hex.slice(1, 7), 16);
}

/** The characters that stand for the robot's paint. */
export const PAINT = { _: hexOf(TUNNEL_COLOUR), o: hexOf(BODY_COLOUR), O: hexOf(BORDER_COLOUR) } as const;

const PLAIN_LETTERS = "ABCDEFGHIJKLMNPQRTUVWXYZabdefgjklmnpqruvw056789";

/** A character for the colour with this number, in a picture of many. It stands for no standard rock and no paint. */
export function spareCell(index: number): string {
  return PLAIN_LETTERS[index] ?? String.fromCharCode(0x100 + index - PLAIN_LETTERS.length);
}

export function mineOf({ palette, rows }: Picture): Mine {
  const cells = rows.join("");
  const colours = new Map(Object.entries(palette).map(([cell, hex]) => [cell, colourOf(hex)]));
  const pixels = new Uint32Array(cells.length);
  for (let index = 0; index < cells.length; index++) pixels[index] = colours.get(cells.charAt(index)) ?? 0;
  const size = { width: widthOf(rows), height: rows.length };
  if (Object.values(palette).every((hex) => hex.length === 7)) return { ...size, pixels };
  const alpha = Uint8Array.from(cells, (cell) => Number.parseInt(palette[cell]?.slice(7) || "ff", 16));
  return { ...size, pixels, alpha };
}

const SPARE_CHARACTERS = "?!%&+=^~<>[]{}";

/** The RGB of a mine as text, with the characters of `legend` and of the paint where they serve. */
export function pictureOf(mine: Mine, legend: Picture["palette"]): Picture {
  const known = new Map(Object.entries({ ...legend, ...PAINT }).map(([cell, hex]) => [colourOf(hex), cell]));
  const palette: Record<string, string> = {};
  let strangers = 0;
  const rows = drawGrid(mine.width, mine.height, ({ x, y }) => {
    const colour = mine.pixels[y * mine.width + x] ?? 0;
    // A faulty controller can paint in any number of colours. Past the spare characters, they share the last.
    const cell =
      known.get(colour) ?? SPARE_CHARACTERS.charAt(Math.min(strangers++, SPARE_CHARACTERS.length - 1));
    known.set(colour, cell);
    palette[cell] ??= hexOf(colour);
    return cell;
  });
  return { palette, rows };
}
