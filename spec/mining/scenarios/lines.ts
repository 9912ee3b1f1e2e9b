/** The forms that a robot's line can take. None has a control character, or a digit or space from outside ASCII. */
import { DIRECTIONS } from "../world.ts";

/** What comes before the verb, between it and its argument, and at the end. */
export type Spacing = readonly [lead: string, gap: string, tail: string];

const LEADS = ["", " ", "\t", "\r", " \r\t"];
const GAPS = [" ", "\t", "\r", "  ", "\r\r", "\t \r"];
const TAILS = ["", " ", "\t", "\r", "\r\r", " 2", "\rmove 1", "\t# up", " a b c d e f g h i j k l m n o p q"];

export const SPACINGS: readonly Spacing[] = LEADS.flatMap((lead) =>
  GAPS.flatMap((gap) => TAILS.map((tail) => [lead, gap, tail] as const)),
);

export function spaced(command: string, [lead, gap, tail]: Spacing): string {
  return lead + command.replace(" ", gap) + tail;
}

/** One of each verb. Along a level track with a lamp for sale, each shows if it is obeyed. */
export const COMMANDS = ["move 1", "direction right", "buy lamp", "snapshot"];

const BYTE_ORDER_MARK = "\ufeff";

/** Both ends of each length of UTF-8, letters that hold the bytes 85 and A0, and the marks that decoders treat specially. */
export const WIDE_CHARACTERS = [
  ..."\u00a1\u00c5\u00e0\u07ff\u0800\u20ac\ud7ff\ue000\ufffd\uffff\u{10000}\u{1f48e}\u{10ffff}",
  BYTE_ORDER_MARK,
];

const PUNCTUATION = [..."!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"];

/** Words that a language's own objects or literals answer to. */
const BUILT_IN_WORDS = [
  "constructor",
  "__proto__",
  "toString",
  "length",
  "None",
  "null",
  "true",
  "NaN",
  "inf",
  "false",
  "undefined",
  "%s%n",
];

/** Words that some languages take for false, or for equal to any other word that is no number. */
const ZEROS = ["0", "00", "0.0", "0e0"];

/** A word cut short, less a letter, with more letters, or in another case. */
function misspellings(word: string): string[] {
  const places = [...word].map((_, index) => index);
  return [
    ...places.slice(1).map((index) => word.slice(0, index)),
    ...places.map((index) => word.slice(0, index) + word.slice(index + 1)),
    ...[`${word}s`, `${word}2`, `x${word}`, word + word, `${word.slice(0, -1)}x`, word.toUpperCase()],
    ...[/^./, /.$/].map((letter) => word.replace(letter, (found) => found.toUpperCase())),
  ];
}

/** A command with one of these characters joined to each end of each word, or put for the space. */
function joinedTo(command: string, characters: readonly string[]): string[] {
  const [verb, argument] = command.split(" ");
  return characters.flatMap((mark) => [
    mark + command,
    command + mark,
    ...(argument
      ? [`${verb}${mark}${argument}`, `${verb}${mark} ${argument}`, `${verb} ${mark}${argument}`]
      : []),
  ]);
}

const VERBS = ["move", "direction", "buy"];
const BAD_COUNTS =
  "-0 +0 -1 --1 1.0 1. .1 1,0 1_0 1e0 1E1 0x1 0b1 0o1 1L 1n 1f 1a a1 1-1 1+1 (1) '1' one 99999999999999999999x".split(
    " ",
  );

/** Lines that are nearly commands, by what is wrong with them. */
export const NEAR_MISSES = {
  words: [
    ...new Set([
      ...COMMANDS.flatMap((command) => {
        const [verb = ""] = command.split(" ");
        return misspellings(verb).map((word) => command.replace(verb, word));
      }),
      ...DIRECTIONS.flatMap(misspellings).map((word) => `direction ${word}`),
      ...misspellings("lamp").map((word) => `buy ${word}`),
      ...ZEROS.flatMap((word) => [word, `${word} 1`, `direction ${word}`, `buy ${word}`]),
      ...BUILT_IN_WORDS.flatMap((word) => [word, `${word} 1`, ...VERBS.map((verb) => `${verb} ${word}`)]),
    ]),
  ],
  arguments: [
    ...VERBS.flatMap((verb) => [verb, `${verb} `, `${verb}\r`, `${verb} ${verb}`]),
    ...COMMANDS.flatMap((command) => [`x ${command}`, `1 ${command}`]),
    ...COMMANDS.slice(0, 3).flatMap((command) => [
      command.replace(" ", ""),
      command.replace(" ", " x "),
      command.split(" ").reverse().join(" "),
    ]),
    ...["move up", "move lamp", "direction 1", "direction lamp", "buy 1", "buy up", "1", "up", "lamp"],
    ...["direction north", "buy battery", "buy cutter", "endshift", "failed", "quit", "Score = 1"],
    ...BAD_COUNTS.map((count) => `move ${count}`),
  ],
  punctuation: [
    ...PUNCTUATION,
    ...joinedTo("move 1", PUNCTUATION),
    ...COMMANDS.slice(1).flatMap((command) => joinedTo(command, [..."#;,.\"'"])),
  ],
  "wide-characters": [
    ...WIDE_CHARACTERS,
    ...COMMANDS.flatMap((command) => joinedTo(command, WIDE_CHARACTERS)),
    `${BYTE_ORDER_MARK} move 1`,
  ],
};
