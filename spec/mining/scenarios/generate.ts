import fc from "fast-check";
import { drawGrid } from "../../grid.ts";
import { type Dice, fixedDice, pick } from "../../random.ts";
import { obey, type Shift, startShift } from "../model.ts";
import type { MiningRulebook } from "../rulebook.ts";
import { type Direction, HEADINGS } from "../world.ts";
import { type Scenario, worldOf } from "./scenario.ts";
import { closed, type Scene, SKY, scenarioOf, speckled } from "./scene.ts";

const DIRECTIONS = Object.keys(HEADINGS) as Direction[];

const ILLEGAL_LINES = [
  "dig 3",
  "move",
  "move -1",
  "move +1",
  "move 1.5",
  "direction north",
  "buy",
  "buy drill",
];

/** A small mine with ore near the start, tables of its own, and equipment that is cheap and often poor. */
function buildScene(dice: Dice): Scene {
  const size = pick(dice, [1, 1, 2, 3, 3, 3, 4, 5, 7, 11]);
  const radius = size >> 1;
  const [width, height] = [size + 4 + dice(14), size + 5 + dice(16)];
  const margin = dice(8) === 0 ? 0 : radius + 1;
  const at = [margin + dice(width - 2 * margin), margin + dice(Math.min(5, height - 2 * margin))] as const;
  const cells = pick(dice, ["....xy", "..xxyz", "xyz", "ss1.x", "sc12x", "..s34y", "xxxxy"]);
  const rock = speckled(width, height, cells, dice(2 ** 30));
  const sky = dice(at[1] + 2);
  const hardness = pick(dice, [4, 4, 15, 60]);
  const listedPaint = dice(10) === 0 ? [[pick(dice, "_oO"), dice(4), dice(3)] as const] : [];
  return {
    size,
    at,
    facing: dice(3) === 0 ? "down" : pick(dice, DIRECTIONS),
    rows: drawGrid(width, height, ({ x, y }) => (y < sky ? SKY : (rock[y]?.[x] ?? SKY))),
    palette: dice(6) === 0 ? { x: "#c8963200", y: "#32c8967f" } : {},
    rocks: [
      ["x", 1 + dice(40), dice(hardness)],
      ["y", dice(9), dice(4)],
      ["z", dice(30) - 12, dice(hardness)],
      ...listedPaint,
    ],
    items: [
      ["weak_battery", dice(2) * dice(20), (1 + dice(300)) / 100],
      ["big_battery", dice(200), 100 + dice(5000) / 10],
      ["dull_cutter", dice(2) * dice(20), (1 + dice(400)) / 40],
      ["keen_cutter", dice(200), 20 * (1 + dice(20))],
      ["lamp", dice(50), 1 + dice(100)],
    ],
    say: [],
  };
}

/** How many steps the robot can take before it meets the edge. */
function roomAhead({ robot, mine, radius, rules }: Shift): number {
  const { x, y } = HEADINGS[robot.direction];
  const toEdge = [
    robot.x * -x,
    robot.y * -y,
    (mine.width - 1 - robot.x) * x,
    (mine.height - 1 - robot.y) * y,
  ];
  return Math.max(0, ...toEdge.map((distance) => distance - rules.reach(radius)));
}

/** The next few commands, chosen with an eye on the model so that they reach what they aim at. */
function nextCommands(dice: Dice, shift: Shift): string[] {
  const turn = `direction ${pick(dice, DIRECTIONS)}`;
  const room = roomAhead(shift);
  const depth = shift.robot.y - shift.world.config.START_Y;
  const purchase = `buy ${pick(dice, shift.world.equipment).name}`;
  const roll = dice(100);
  if (roll < 45) return room > 0 ? [`move ${1 + dice(room)}`] : [turn];
  if (roll < 65) return [turn];
  if (roll < 77) return depth > 0 && dice(3) > 0 ? ["direction up", `move ${depth}`, purchase] : [purchase];
  if (roll < 85) return depth <= 0 ? [purchase] : [`move ${Math.min(room, 1)}`];
  if (roll < 90) return ["snapshot"];
  if (roll < 93)
    return [pick(dice, [`  move\t${Math.min(room, 2)} `, `${turn} now`, "move 0", `move 00${room}`])];
  if (roll < 97) return shift.rules.onIllegal() && dice(3) > 0 ? [turn] : [pick(dice, ILLEGAL_LINES)];
  return [`move ${room + dice(3)}`];
}

function buildScenario(dice: Dice, rules: MiningRulebook): Scenario {
  const scenario = scenarioOf({
    ...buildScene(dice),
    shift: pick(dice, [86_400, 86_400, 500_000, 20 + dice(900)]),
  });
  const shift = startShift(worldOf(scenario), rules);
  const replies: string[] = [];
  for (let rounds = 2 + dice(24); rounds > 0; rounds--) {
    for (const line of nextCommands(dice, shift)) {
      if (shift.ending) break;
      obey(shift, line);
      replies.push(line);
    }
  }
  return closed({ ...scenario, replies }, rules);
}

/** Scenarios that reach ore, purchases, flat batteries, the cutter's floor and the edges. */
export function scenarioArbitrary(rules: MiningRulebook): fc.Arbitrary<Scenario> {
  return fc.noShrink(fc.integer()).map((seed) => buildScenario(fixedDice(seed), rules));
}

const SMALL_VOCABULARY = [
  "move 1",
  "move 3",
  ...DIRECTIONS.map((to) => `direction ${to}`),
  "buy cutter",
  "buy battery",
];

/** Every list of up to four commands from a vocabulary of eight, in one small mine, the shortest first. */
export function* smallScenarios(rules: MiningRulebook): Generator<Scenario> {
  const scene = {
    size: 3,
    at: [4, 3],
    rows: speckled(9, 10, "..xy"),
    rocks: [
      ["x", 7, 2],
      ["y", 1, 5],
    ],
    items: [
      ["cutter", 7, 0.5],
      ["battery", 0, 0.3],
    ],
  } as const;
  let scripts: string[][] = [[]];
  for (let length = 0; length <= 4; length++) {
    for (const say of scripts) yield closed(scenarioOf({ ...scene, say }), rules);
    scripts = scripts.flatMap((say) => SMALL_VOCABULARY.map((line) => [...say, line]));
  }
}
