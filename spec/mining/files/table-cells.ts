import { type Colour, rgb } from "../world.ts";

/** A column of a table. */
export interface Column<Value> {
  readonly name: string;
  /** Matches the titles that a header may give it. */
  readonly title: RegExp;
  /** What its cells must be, for a message. */
  readonly wording: string;
  readonly read: (cell: string) => Value | undefined;
}

/** The game never uses a mineral's name, so one of several words does no harm. */
export const MINERAL_NAME: Column<string> = {
  name: "name",
  title: /name|^mineral$/i,
  wording: "filled in",
  read: (cell) => cell.replace(/\s+/g, "_") || undefined,
};

export const EQUIPMENT_NAME: Column<string> = {
  name: "name",
  title: /name|^equipment$|^item$/i,
  wording: "one word that names an item",
  // A spreadsheet's row of sums would otherwise go on sale.
  read: (cell) => (/^(?!totals?$)\S+$/i.test(cell) ? cell : undefined),
};

export const COLOUR: Column<Colour> = {
  name: "colour",
  title: /colou?r|rgb/i,
  wording: "(red,green,blue), each from 0 to 255 with no leading zero",
  read: readColour,
};

export const VALUE: Column<number> = {
  name: "value",
  title: /value/i,
  wording: "a whole number with no separators",
  read: readWhole,
};

export const HARDNESS = nonNegative("hardness", /hard/i);
export const COST = nonNegative("cost", /cost|price/i);

export const INITIAL: Column<number> = {
  name: "initial value",
  title: /init|value/i,
  wording: "a number such as 100 or 87.5, with no thousands separator",
  read: readNumber,
};

function nonNegative(name: string, title: RegExp): Column<number> {
  const read = (cell: string): number | undefined => {
    const value = readWhole(cell);
    return value !== undefined && value >= 0 ? value : undefined;
  };
  return { name, title, wording: "a whole number, 0 or more, with no separators", read };
}

function readNumber(cell: string): number | undefined {
  // A comma is a decimal mark, unless it could equally be a thousands separator.
  if (/^[^,]*,\d{3}$/.test(cell)) return undefined;
  const plain = cell.replace("\u2212", "-").replace(/,(?=\d)/, ".");
  const value = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
  // Adding zero turns -0 into 0.
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value + 0 : undefined;
}

function readWhole(cell: string): number | undefined {
  // A spreadsheet may write 200 as 200.00, but 2.000 is two thousand in much of the world.
  const value = /\.\d{3}$/.test(cell) ? undefined : readNumber(cell);
  return Number.isInteger(value) ? value : undefined;
}

function readColour(cell: string): Colour | undefined {
  const parts = (/^\((.*)\)$/.exec(cell)?.[1] ?? cell).split(/[,;]/).map((part) => part.trim());
  // The published controller reads a colour as Python 2, where 010 is eight.
  const valid = parts.every((part) => /^(?:0*[0-7]|[1-9]\d*)$/.test(part) && Number(part) <= 255);
  if (parts.length !== 3 || !valid) return undefined;
  return rgb(...(parts.map(Number) as [number, number, number]));
}
