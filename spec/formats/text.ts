import { LIMITS } from "../limits.ts";
import { InputError } from "./input-error.ts";

type Encoding = "utf-8" | "utf-16le" | "utf-16be";

const SAMPLE_BYTES = 4096;
const DOS_END_OF_FILE = "\x1a";

/**
 * The text of a file, however it was saved: UTF-8, UTF-16 or Latin-1, with or without a byte-order mark.
 * Every line end comes back as `\n`.
 */
export function decodeText(bytes: Uint8Array, source: string): string {
  const text = decode(bytes, source);
  if (text.includes("\0")) {
    throw new InputError(source, "this is not a text file; save it as plain text in UTF-8");
  }
  // Tools that add a mark without looking for one leave several.
  const unmarked = text.replace(/^\uFEFF+/, "");
  const body = unmarked.endsWith(DOS_END_OF_FILE) ? unmarked.slice(0, -1) : unmarked;
  // CR CR LF is what a CRLF file becomes when Windows translates its line ends a second time.
  return body.replace(/\r\r\n|\r\n?/g, "\n");
}

/** As `decodeText`, for a table or `cfg.py`, whose size is limited. */
export function decodeSmallText(bytes: Uint8Array, source: string): string {
  if (bytes.length > LIMITS.textFileBytes) throw tooLarge(source, LIMITS.textFileBytes);
  return decodeText(bytes, source);
}

export function tooLarge(source: string, limitBytes: number): InputError {
  const mebibytes = limitBytes / 2 ** 20;
  const limit = Number.isInteger(mebibytes) ? `${mebibytes} MiB` : `${withCommas(limitBytes)} bytes`;
  return new InputError(source, `the file is larger than the limit of ${limit}`);
}

/** Refuses an image or a grid that is past the limit. */
export function checkArea(width: number, height: number, source: string): void {
  if (width * height <= LIMITS.cells) return;
  throw new InputError(source, `${width} x ${height} is past the limit of ${withCommas(LIMITS.cells)} cells`);
}

/** `toLocaleString` would load locale data, which takes longer than a small run. */
export function withCommas(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A piece of a user's file, fit for a message: quoted, short, and with invisible characters spelled out. */
export function quote(text: string): string {
  const short = text.length > 60 ? `${text.slice(0, 60)}...` : text;
  const spell = (character: string): string =>
    `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
  return `"${short.replace(/(?! )[\p{C}\p{Z}]/gu, spell)}"`;
}

function decode(bytes: Uint8Array, source: string): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding === "utf-8") return new TextDecoder("latin1").decode(bytes);
    throw new InputError(
      source,
      "this is damaged UTF-16, or not a text file; save it as plain text in UTF-8",
    );
  }
}

function encodingOf(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Our formats are nearly all ASCII, which UTF-16 stores with a zero in every other byte.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (!sample.includes(0)) return "utf-8";
  if (zerosAt(1) > sample.length / 4) return "utf-16le";
  return zerosAt(0) > sample.length / 4 ? "utf-16be" : "utf-8";
}
