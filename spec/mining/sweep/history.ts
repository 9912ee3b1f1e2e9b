/** Whether what a command does depends on the commands before it in any way that it should not. */
import { fixedDice } from "../../random.ts";
import type { MiningRulebook } from "../rulebook.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import { scenarioOf, speckled } from "../scenarios/scene.ts";
import { Script } from "../scenarios/script.ts";
import { DIRECTIONS } from "../world.ts";
import {
  COMMANDS_IN_A_CASE,
  type Family,
  inEveryOrder,
  inParts,
  type Member,
  ORES,
  PAINTS,
} from "./family.ts";

export const SHOP = [
  ["big_battery", 0, 700.5],
  ["keen_cutter", 0, 183.25],
  ["lamp", 3, 55],
  ["dear_cutter", 2_000_000_000, 900],
] as const;

const TURNS = DIRECTIONS.map((direction) => `direction ${direction}`);

export const LEGAL_FORMS = [
  ...TURNS,
  "move 0",
  "move 1",
  "move 3",
  "move 02 up",
  ...SHOP.map(([name]) => `buy ${name}`),
  "snapshot",
  "snapshot 2 lamp",
];

export const ILLEGAL_FORMS = [
  ...["move", "direction", "buy"],
  ...["move -2", "move 2x", "move left", "direction north", "direction 2", "buy gold_battery"],
  ...["dig 2", "turn up", "sell lamp", "2", "MOVE 2", "\ufeffmove 2"],
];

/** The forms that a shift can go on after. */
export function commandForms(rules: MiningRulebook): string[] {
  return rules.onIllegal() ? LEGAL_FORMS : [...LEGAL_FORMS, ...ILLEGAL_FORMS];
}

/** One form for each way in which a command can change the state or leave it. */
export function mainForms(rules: MiningRulebook): string[] {
  const idle = rules.onIllegal() ? "move 0" : "move";
  return [...TURNS, "move 1", "buy big_battery", "buy keen_cutter", "buy dear_cutter", "snapshot", idle];
}

const [WIDTH, HEIGHT, MARGIN] = [44, 40, 13];

/** The rows that the robot is brought back to, beside the surface. A purchase is granted above, and refused below. */
const PLACES = {
  above: { size: 3, surface: 35, top: 6, bottom: 32, rocks: ORES },
  below: { size: 4, surface: 4, top: 8, bottom: 32, rocks: [...ORES, ...PAINTS] },
  astride: { size: 1, surface: 20, top: 18, bottom: 23, rocks: [...ORES, ...PAINTS] },
};
type Place = keyof typeof PLACES;

/** Plays `lines`. Whenever the robot strays it is brought back, and the run of `length` lines that this broke is begun again. */
function wander(
  lines: readonly string[],
  length: number,
  place: Place,
  seed: number,
  rules: MiningRulebook,
): Scenario {
  const { size, surface, top, bottom, rocks } = PLACES[place];
  const rows = speckled(WIDTH, HEIGHT, "xyz.", seed);
  const script = new Script(
    scenarioOf({ size, at: [20, surface], rows, rocks, items: SHOP, shift: 1_000_000, say: "" }),
    rules,
  );
  const dice = fixedDice(seed);
  script.say("buy big_battery");
  for (const [index, line] of lines.entries()) {
    const { x, y } = script.shift.robot;
    if (x < 7 || x >= WIDTH - 7 || y < top || y > bottom) {
      script.goTo({ x: MARGIN + dice(WIDTH - 2 * MARGIN), y: (top + bottom) >> 1 });
      script.say(...lines.slice(Math.max(0, index - length + 1), index));
    }
    script.say(line);
  }
  return script.scenario();
}

export const HISTORY: Family = {
  name: "history",
  rules: ["mining.command"],
  members(rules) {
    const runs = (name: string, forms: string[], length: number, place: Place, thorough = false): Member[] =>
      inParts(inEveryOrder(forms, length), COMMANDS_IN_A_CASE, length - 1).map((lines, part) => ({
        name: `${name}-${place}-${part + 1}`,
        thorough,
        build: () => wander(lines, length, place, part + 1, rules),
      }));
    return [
      ...runs("pairs", commandForms(rules), 2, "above"),
      ...runs("pairs", commandForms(rules), 2, "below"),
      ...runs("main-triples", mainForms(rules), 3, "astride"),
      ...runs("triples", commandForms(rules), 3, "astride", true),
      ...runs("main-quadruples", mainForms(rules), 4, "above", true),
    ];
  },
};
