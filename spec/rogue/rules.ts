import { sketch } from "../grid.ts";
import type { Rule } from "../rule.ts";
import type { Dungeon } from "./dungeon.ts";
import {
  awarenessProperty,
  blockedProperty,
  boundsProperty,
  goldProperty,
  mapProperty,
  moveProperty,
  wakeProperty,
} from "./properties.ts";
import {
  AWARENESS_RULE,
  BLOCKED_RULE,
  BOUNDS_RULE,
  GOLD_RULE,
  MAP_RULE,
  MOVE_RULE,
  type RogueRulebook,
  WAKE_RULE,
} from "./rulebook.ts";

export interface RogueExample {
  readonly name: string;
  readonly dungeon: Dungeon;
  readonly gold: number;
}

function example(name: string, rows: string, gold: number): RogueExample {
  return { name, dungeon: sketch(rows), gold };
}

export const ROGUE_RULES: readonly Rule<RogueExample, RogueRulebook>[] = [
  {
    ...MAP_RULE,
    examples: [
      example("start-alone", "@", 0),
      example("start-between-two-pieces", "$@$", 2),
      example("start-walled-off-from-the-corner", "$#@", 0),
      example("start-in-the-middle", "$#$/#@#/$#$", 4),
      example("star-is-a-monster", "@.$/##*", 0),
      example("ampersand-is-a-monster", "@.$/##&", 0),
      example("capital-is-a-monster", "@.$/##Z", 0),
    ],
    property: mapProperty,
  },
  {
    ...MOVE_RULE,
    examples: [
      example("straight-step", "@$", 1),
      example("diagonal-between-two-walls", "@#/#$", 1),
      example("diagonal-past-one-wall", "@./#$", 1),
      example("several-steps", "@..$", 1),
      example("there-and-back", "@../##./$..", 1),
    ],
    property: moveProperty,
  },
  {
    ...BOUNDS_RULE,
    examples: [
      example("no-way-round", "@#$", 0),
      example("rows-do-not-join", ".#@/$#.", 0),
      example("no-sense-across-the-edge", "@#g/$##", 1),
      example("no-sense-from-the-next-row", "##@/g#$", 1),
      example("along-the-edge", "@$$/##$", 3),
    ],
    property: boundsProperty,
  },
  {
    ...BLOCKED_RULE,
    examples: [
      example("wall", "@.#$", 0),
      example("monster", "@.g$", 0),
      example("star", "@.*$", 0),
      example("ampersand", "@.&$", 0),
      example("capital", "@.G$", 0),
      example("gold-can-be-entered", "#$/#@", 1),
    ],
    property: blockedProperty,
  },
  {
    ...AWARENESS_RULE,
    examples: [
      example("corner-then-side", "@.$/##g", 0),
      example("side-then-side", "@.g/##$", 0),
      example("two-cells-away-is-safe", "@$$g", 2),
      example("no-wall-in-between", "@.$/..g", 0),
      example("first-of-two-senses-both-ends", "@.a#/##$b", 0),
      example("second-of-two-senses-both-ends", "##$a/@.b#", 0),
      example("walls-sense-nothing", "@.$/###", 1),
    ],
    property: awarenessProperty,
  },
  {
    ...WAKE_RULE,
    examples: [
      example("one-turn-in-an-area", "@$g", 1),
      example("two-turns-in-an-area", "@$$/#.g", 1),
      example("area-to-area", "a#@/#.#/$##/#b#", 1),
      example("two-monsters-in-one-column", "@#a/#.#/#$#/##b", 1),
      example("second-way-in", "@../.../.$g", 1),
      example("same-letter-twice", "@.g/#.#/#$#/#g#", 1),
      example("same-letter-in-both-cases", "@.g/#.#/#$#/#G#", 1),
      example("in-and-out-again", "@$g/.$#", 2),
      example("back-into-an-area", "@#./#.$/#g#", 1),
      example("through-an-area", "@#$/#.#/#g#", 1),
      example("sensed-by-two-at-once", "@$a/##b", 1),
      example("one-of-two-wakes", "@.a/##$/##b", 0),
    ],
    property: wakeProperty,
  },
  {
    ...GOLD_RULE,
    examples: [
      example("none", "@.", 0),
      example("each-piece-once", "@$/$$", 3),
      example("some-out-of-reach", "@$#$", 1),
      example("no-obstacle", "@$.$", 2),
      example("two-dead-ends", "$.@.$", 2),
      example("two-digits", "@$$$/$$$$/$$$$", 11),
    ],
    property: goldProperty,
  },
];
