import { LIMITS } from "../limits.ts";
import { InputError } from "./input-error.ts";

const { isUtf8 } = process.getBuiltinModule("node:buffer");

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
  const encoding = isUtf8(bytes) && !bytes.includes(0) ? "utf-8" : detect(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(
      source,
      "this is damaged UTF-16, or not a text file; save it as plain text in UTF-8",
    );
  }
}

/** The detector takes half as long to load as Node does to start, so plain UTF-8 does without it. */
function detect(bytes: Uint8Array): string {
  const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  const detector: typeof import("encoding-japanese") = require("encoding-japanese");
  return (detector.detect(bytes, ["UTF16BE", "UTF16LE"]) || "latin1").replace("UTF", "UTF-");
}
