import fc from "fast-check";
import { cellAt, type Grid, pointsWhere, sketch, widthOf } from "../grid.ts";
import { mapCells, pad, SYMMETRIES } from "../grid-transforms.ts";
import type { Rule } from "../rule.ts";
import { type Dungeon, FLOOR, GOLD, isMonster, MONSTERS, START, WALL } from "./dungeon.ts";
import { dungeonArbitrary, paveWithGold } from "./generate.ts";
import { collectableGold, monstersSensing, type RogueRulebook, reachableCells } from "./model.ts";

export interface RogueExample {
  readonly name: string;
  readonly dungeon: Dungeon;
  readonly gold: number;
}

function example(name: string, rows: string, gold: number): RogueExample {
  return { name, dungeon: sketch(rows), gold };
}

/** The property that changing a dungeon in any of these ways leaves its answer as it was. */
function unchangedBy(
  changes: fc.Arbitrary<(dungeon: Dungeon) => Grid>,
): Rule<never, RogueRulebook>["property"] {
  return (rules) =>
    fc.property(
      dungeonArbitrary,
      changes,
      (dungeon, change) => collectableGold(change(dungeon), rules) === collectableGold(dungeon, rules),
    );
}

const monster = fc.constantFrom(...MONSTERS);
const renameAll = monster.map((name) => (dungeon: Dungeon) => {
  return mapCells(dungeon, (cell) => (isMonster(cell) ? name : cell));
});
const margin = fc.nat(2);

export const ROGUE_RULES: readonly Rule<RogueExample, RogueRulebook>[] = [
  {
    id: "rogue.map",
    statement:
      "A dungeon is a rectangle of floor (. or a space), gold ($), walls (#), monsters (any letter, * or &) and " +
      "one start (@). The start can be on any cell that is not next to a monster, and counts as floor afterwards.",
    examples: [
      example("start-alone", "@", 0),
      example("start-between-two-pieces", "$@$", 2),
      example("start-walled-off-from-the-corner", "$#@", 0),
      example("start-in-the-middle", "$#$/#@#/$#$", 4),
      example("star-is-a-monster", "@.$/##*", 0),
      example("ampersand-is-a-monster", "@.$/##&", 0),
      example("capital-is-a-monster", "@.$/##Z", 0),
    ],
    property: unchangedBy(renameAll),
  },
  {
    id: "rogue.move",
    statement: "Each turn the rogue steps to one of its eight neighbours. Two walls do not close a diagonal.",
    examples: [
      example("straight-step", "@$", 1),
      example("diagonal-between-two-walls", "@#/#$", 1),
      example("diagonal-past-one-wall", "@./#$", 1),
      example("several-steps", "@..$", 1),
      example("there-and-back", "@../##./$..", 1),
    ],
    property: unchangedBy(fc.constantFrom(...Object.values(SYMMETRIES))),
  },
  {
    id: "rogue.bounds",
    statement:
      "The rectangle is the whole world. No step and no monster's sense leaves it or wraps around it.",
    examples: [
      example("no-way-round", "@#$", 0),
      example("rows-do-not-join", ".#@/$#.", 0),
      example("no-sense-across-the-edge", "@#g/$##", 1),
      example("no-sense-from-the-next-row", "##@/g#$", 1),
      example("along-the-edge", "@$$/##$", 3),
    ],
    property: unchangedBy(
      fc
        .record({ left: margin, top: margin, right: margin, bottom: margin })
        .map((margins) => (dungeon: Dungeon) => pad(dungeon, WALL, margins)),
    ),
  },
  {
    id: "rogue.blocked",
    statement: "The rogue can step only on floor and gold, never on a wall or a monster.",
    examples: [
      example("wall", "@.#$", 0),
      example("monster", "@.g$", 0),
      example("star", "@.*$", 0),
      example("ampersand", "@.&$", 0),
      example("capital", "@.G$", 0),
      example("gold-can-be-entered", "#$/#@", 1),
    ],
    property: (rules) =>
      fc.property(dungeonArbitrary, (dungeon) =>
        reachableCells(dungeon, rules).every((point) =>
          [FLOOR, GOLD, START].includes(cellAt(dungeon, point) ?? ""),
        ),
      ),
  },
  {
    id: "rogue.awareness",
    statement: "A monster senses the eight cells around it. Walls hide nothing from it.",
    examples: [
      example("corner-then-side", "@.$/##g", 0),
      example("side-then-side", "@.g/##$", 0),
      example("two-cells-away-is-safe", "@$$g", 2),
      example("no-wall-in-between", "@.$/..g", 0),
      example("first-of-two-senses-both-ends", "@.a#/##$b", 0),
      example("second-of-two-senses-both-ends", "##$a/@.b#", 0),
      example("walls-sense-nothing", "@.$/###", 1),
    ],
    property: (rules) =>
      fc.property(dungeonArbitrary, fc.nat(), (dungeon, index) => {
        const point = { x: index % widthOf(dungeon), y: (index >> 8) % dungeon.length };
        const beside = pointsWhere(dungeon, isMonster).filter(
          ({ x, y }) => Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) === 1,
        );
        return JSON.stringify(monstersSensing(dungeon, point, rules)) === JSON.stringify(beside);
      }),
  },
  {
    id: "rogue.wake",
    statement:
      "A monster wakes when it senses the rogue on two turns running, so a step is legal unless one monster " +
      "senses both of its ends. The rogue may cross from one monster's area to another's, and may return later. " +
      "Two monsters with the same letter are still two monsters.",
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
    property: unchangedBy(
      fc.nat().map((first) => (dungeon: Dungeon) => {
        let next = first;
        return mapCells(dungeon, (cell) =>
          isMonster(cell) ? MONSTERS.charAt(next++ % MONSTERS.length) : cell,
        );
      }),
    ),
  },
  {
    id: "rogue.gold",
    statement:
      "Stepping on gold picks it up in the same turn, and each piece counts once. The answer is the most that " +
      "one walk can collect, as a decimal number.",
    examples: [
      example("none", "@.", 0),
      example("each-piece-once", "@$/$$", 3),
      example("some-out-of-reach", "@$#$", 1),
      example("no-obstacle", "@$.$", 2),
      example("two-dead-ends", "$.@.$", 2),
      example("two-digits", "@$$$/$$$$/$$$$", 11),
    ],
    property: (rules) =>
      fc.property(
        dungeonArbitrary,
        (dungeon) => collectableGold(paveWithGold(dungeon), rules) === reachableCells(dungeon).length - 1,
      ),
  },
];
