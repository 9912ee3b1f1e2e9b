/** What a step cuts and paints beside the robot's own trail, and at the edges of the mine. */
import { range } from "../../grid-sweep.ts";
import type { MiningRulebook } from "../rulebook.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import { type Scene, scenarioOf, speckled } from "../scenarios/scene.ts";
import { Script } from "../scenarios/script.ts";
import { DIRECTIONS, type Direction } from "../world.ts";
import { type Family, inEveryOrder, type Member, ORES, PAINTS } from "./family.ts";

const CLOCKWISE: readonly Direction[] = ["right", "down", "left", "up"];

function turned(direction: Direction, quarters: number): Direction {
  return CLOCKWISE[(CLOCKWISE.indexOf(direction) + quarters) % 4] ?? direction;
}

/** A script in speckled ore, with a battery and a cutter that will last. */
function inOre(width: number, height: number, scene: Omit<Scene, "say">, rules: MiningRulebook): Script {
  const items = [
    ["battery", 0, 9000],
    ["cutter", 0, 700],
  ] as const;
  const script = new Script(
    scenarioOf({
      rows: speckled(width, height, "xyz."),
      rocks: ORES,
      items,
      shift: 1_000_000,
      ...scene,
      say: "",
    }),
    rules,
  );
  script.say("buy battery", "buy cutter");
  return script;
}

/** Up and down lanes at every distance from overlapping to just clear, on each side of a square, and back across them. */
function lanes(size: number, rocks: Scene["rocks"], rules: MiningRulebook): Scenario {
  const gaps = range(1, (size | 1) + 2);
  const [length, span] = [size + 4, gaps.length * (gaps.length + 1)];
  const margin = length + size + 2;
  const script = inOre(span + 2 * margin, span + 2 * margin, { size, at: [margin, margin], rocks }, rules);
  const go = (direction: Direction, steps: number): void =>
    script.say(`direction ${direction}`, `move ${steps}`);
  for (const along of CLOCKWISE) {
    for (const gap of gaps) {
      for (const quarters of [3, 1]) {
        go(turned(along, quarters), length);
        go(along, gap);
      }
    }
    go(turned(along, 2), span);
    go(along, span);
  }
  return script.scenario();
}

/** Every run of three legs, so every way of doubling back, coming round and reaching one place by two paths. */
function legs(
  size: number,
  lengths: readonly number[],
  rocks: Scene["rocks"],
  rules: MiningRulebook,
): Scenario {
  const all = DIRECTIONS.flatMap((direction) =>
    lengths.map((steps) => [`direction ${direction}`, `move ${steps}`]),
  );
  const side = size + 50 * Math.max(...lengths);
  const script = inOre(side, side, { size, at: [side >> 1, side >> 1], rocks }, rules);
  for (const [index, leg] of inEveryOrder(all, 3).entries())
    script.say(...leg, ...(index % 40 === 20 ? ["snapshot"] : []));
  return script.scenario();
}

export const TRAIL: Family = {
  name: "trail",
  rules: ["mining.trail", "mining.cut-line"],
  members: (rules) =>
    range(1, 13).flatMap((size) =>
      Object.entries({ ore: ORES, "listed-paint": [...ORES, ...PAINTS] }).flatMap(
        ([ground, rocks]): Member[] => {
          const isPlain = (ground === "ore" ? [2, 5] : [1, 3]).includes(size);
          return [
            {
              name: `lanes-size-${size}-in-${ground}`,
              thorough: !isPlain,
              large: size > 5,
              build: () => lanes(size, rocks, rules),
            },
            {
              name: `steps-size-${size}-in-${ground}`,
              thorough: !isPlain,
              build: () => legs(size, [1], rocks, rules),
            },
            ...(size > 5
              ? []
              : [
                  {
                    name: `legs-size-${size}-in-${ground}`,
                    thorough: true,
                    large: true,
                    build: () => legs(size, [1, 2, size + 2], rocks, rules),
                  },
                ]),
          ];
        },
      ),
    ),
};

/** Where the start is, across and down: -1 at the near edge, 0 in the middle, 1 at the far edge. */
const SIDES = {
  "top-left": [-1, -1],
  top: [0, -1],
  "top-right": [1, -1],
  right: [1, 0],
  "bottom-right": [1, 1],
  bottom: [0, 1],
  "bottom-left": [-1, 1],
  left: [-1, 0],
} as const;

/** From a start that overhangs by `depth`: a step, once round as near the edges as it can get, and into the edge. */
function fromTheEdge(
  size: number,
  [across, down]: readonly [number, number],
  depth: number,
  facing: Direction,
  rules: MiningRulebook,
): Scenario {
  const [width, height] = [(size | 1) + 8, (size | 1) + 6];
  const place = (side: number, length: number): number =>
    (length >> 1) + side * ((length >> 1) - (size >> 1) + depth);
  const script = inOre(
    width,
    height,
    { size, at: [place(across, width), place(down, height)], facing, rocks: [...ORES, ...PAINTS] },
    rules,
  );
  script.say("snapshot", "move 1", "snapshot");
  for (const quarters of range(0, 4))
    script.say(`direction ${turned(facing, quarters)}`, `move ${script.room}`);
  script.say("snapshot", "move 1");
  return script.scenario();
}

/** A mine with no room to spare across the way that the robot goes, or with too little. */
function corridor(size: number, spare: number, facing: Direction, rules: MiningRulebook): Scenario {
  const [breadth, length] = [(size | 1) + spare, size + 12];
  const [width, height] = facing === "up" || facing === "down" ? [breadth, length] : [length, breadth];
  const script = inOre(width, height, { size, at: [width >> 1, height >> 1], facing }, rules);
  script.say(`move ${script.room}`, `direction ${turned(facing, 2)}`);
  script.say(`move ${script.room}`, `direction ${turned(facing, 1)}`, "move 2");
  return script.scenario();
}

/** A start in each corner that goes along an edge, and one over each edge that comes in from it. */
const PLAIN_EDGES = [
  "size-1-top-left-over-0-right",
  "size-3-top-right-over-0-down",
  "size-6-bottom-right-over-0-left",
  "size-3-bottom-left-over-0-up",
  "size-6-top-over-1-down",
  "size-6-right-over-1-left",
  "size-1-corridor-spare-0-up",
  "size-6-corridor-spare-0-right",
];

export const EDGES: Family = {
  name: "edges",
  rules: ["mining.bounds", "mining.trail"],
  members: (rules) =>
    [1, 3, 6]
      .flatMap((size) =>
        DIRECTIONS.flatMap((facing) => [
          ...Object.entries(SIDES).flatMap(([name, side]) =>
            // The centre stays inside the image.
            range(0, Math.min(2, size >> 1)).map((depth) => ({
              name: `size-${size}-${name}-over-${depth}-${facing}`,
              build: () => fromTheEdge(size, side, depth, facing, rules),
            })),
          ),
          ...range(size > 1 ? -1 : 0, 2).map((spare) => ({
            name: `size-${size}-corridor-${spare < 0 ? "short" : "spare"}-${Math.abs(spare)}-${facing}`,
            build: () => corridor(size, spare, facing, rules),
          })),
        ]),
      )
      .map((member) => ({ ...member, thorough: !PLAIN_EDGES.includes(member.name) })),
};
