import { type Grid, widthOf } from "../../grid.ts";
import { simplerGrids, spans } from "../../grid-shrinking.ts";
import { colourOf } from "./picture.ts";
import type { Reply, Scenario } from "./scenario.ts";
import { SKY, SKY_COLOUR } from "./scene.ts";

function withRows(scenario: Scenario, rows: Grid, dx = 0, dy = 0): Scenario {
  const { config, mine } = scenario;
  const legend: Record<string, string> = { [SKY]: SKY_COLOUR, ...mine.palette };
  const palette = Object.fromEntries(
    [...new Set(rows.join(""))].map((cell) => [cell, legend[cell] ?? SKY_COLOUR]),
  );
  return {
    ...scenario,
    config: { ...config, START_X: config.START_X + dx, START_Y: config.START_Y + dy },
    mine: { palette, rows },
  };
}

/** A reply sent ahead travels with the one before it, which must therefore be an ordinary line. */
function isPlayable(replies: readonly Reply[]): boolean {
  return replies.every(
    (reply, index) =>
      typeof reply === "string" || reply.send !== "ahead" || typeof replies[index - 1] === "string",
  );
}

function* fewerCommands(scenario: Scenario): Generator<Scenario> {
  for (const [start, length] of spans(scenario.replies.length)) {
    const replies = scenario.replies.toSpliced(start, length);
    if (isPlayable(replies)) yield { ...scenario, replies };
  }
}

function* shorterMoves(scenario: Scenario): Generator<Scenario> {
  for (const [index, reply] of scenario.replies.entries()) {
    const steps = Number(/^\s*move\s+(\d+)/.exec(`${reply}`)?.[1] ?? 0);
    for (const fewer of new Set([1, steps >> 1, steps - 1, steps])) {
      const line = `move ${fewer}`;
      if (fewer >= 1 && fewer <= steps && line !== reply)
        yield { ...scenario, replies: scenario.replies.with(index, line) };
    }
  }
}

/** The mine less rows or columns from one of its edges. The start stays on its pixel. */
function* croppedMines(scenario: Scenario): Generator<Scenario> {
  const { rows } = scenario.mine;
  const { START_X: x, START_Y: y } = scenario.config;
  const amounts = (room: number): number[] =>
    [...new Set([room, room >> 1, 1])].filter((n) => n > 0 && n <= room);
  for (const n of amounts(rows.length - 1 - y)) yield withRows(scenario, rows.slice(0, -n));
  for (const n of amounts(widthOf(rows) - 1 - x))
    yield withRows(
      scenario,
      rows.map((row) => row.slice(0, -n)),
    );
  for (const n of amounts(y)) yield withRows(scenario, rows.slice(n), 0, -n);
  for (const n of amounts(x))
    yield withRows(
      scenario,
      rows.map((row) => row.slice(n)),
      -n,
      0,
    );
}

function* shorterTables(scenario: Scenario): Generator<Scenario> {
  const { minerals, equipment, replies, mine } = scenario;
  const colours = Object.values(mine.palette).map(colourOf);
  const present = minerals.filter(({ colour }) => colours.includes(colour));
  const named = equipment.filter(({ name }) => JSON.stringify(replies).includes(name));
  const orFirst = <Row>(kept: readonly Row[], all: readonly Row[]): readonly Row[] =>
    kept.length > 0 ? kept : all.slice(0, 1);
  const [fewerMinerals, lessEquipment] = [orFirst(present, minerals), orFirst(named, equipment)];
  if (fewerMinerals.length < minerals.length) yield { ...scenario, minerals: fewerMinerals };
  if (lessEquipment.length < equipment.length) yield { ...scenario, equipment: lessEquipment };
}

/** Valid scenarios with fewer or shorter commands, a smaller robot, or a smaller or emptier mine. */
export function* shrinkScenario(scenario: Scenario): Generator<Scenario> {
  const { config, mine } = scenario;
  const { habits, ...plain } = scenario;
  if (habits) yield plain;
  yield* fewerCommands(scenario);
  yield* shorterMoves(scenario);
  for (const ROBOTSIZE of [1, 3])
    if (ROBOTSIZE < config.ROBOTSIZE) yield { ...scenario, config: { ...config, ROBOTSIZE } };
  yield* croppedMines(scenario);
  for (const rows of simplerGrids(mine.rows, (cell) => cell !== SKY, SKY)) yield withRows(scenario, rows);
  yield* shorterTables(scenario);
}
