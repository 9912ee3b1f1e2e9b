const NAMED: Readonly<Record<string, string>> = { "\r": "\\r", "\t": "\\t" };

function spelled(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return (
    NAMED[character] ??
    (code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u{${code.toString(16)}}`)
  );
}

/**
 * Text that cannot act on a terminal or break a file format, with nothing hidden: control and format characters
 * are spelled out, and spaces at the end of a line become `·`. Newlines stay.
 */
export function visible(text: string): string {
  return text
    .replace(/(?<! ) +(?=\r?\n|\r?$)/g, (spaces) => "·".repeat(spaces.length))
    .replace(/(?![ \n])[\p{C}\p{Z}]/gu, spelled);
}

/** As `visible`, on one line. */
export function visibleLine(text: string): string {
  return visible(text).replaceAll("\n", "\\n");
}
