import { widthOf } from "../../../spec/grid.ts";
import { arithmeticOf } from "../../../spec/mining/scenarios/arithmetic.ts";
import type { Departure } from "../../../spec/mining/scenarios/judge.ts";
import { colourOf, pictureOf } from "../../../spec/mining/scenarios/picture.ts";
import { FINAL_IMAGE, type Observation } from "../../../spec/mining/scenarios/play.ts";
import { replyText, type Scenario } from "../../../spec/mining/scenarios/scenario.ts";
import { colourText } from "../../../spec/mining/world.ts";
import type { ImagePair } from "../../contract/shift.ts";
import type { Fault } from "../../contract/target.ts";

const COMMANDS_SHOWN = 12;
const LARGEST_MINE_SHOWN = 24;

function listCommands(replies: Scenario["replies"]): string {
  const shown = replies.slice(-COMMANDS_SHOWN).map(replyText);
  const hidden = replies.length - shown.length;
  return [...(hidden > 0 ? [`(${hidden} earlier)`] : []), ...shown].join("; ") || "(none)";
}

/** A scenario in words: the robot, the mine with its legend, the equipment and the commands. */
export function describeScenario({ config, minerals, equipment, mine, replies, habits }: Scenario): string {
  const [width, height] = [widthOf(mine.rows), mine.rows.length];
  const legend = Object.entries(mine.palette).map(([cell, hex]) => {
    const mineral = minerals.findLast(({ colour }) => colour === colourOf(hex));
    const nature = mineral ? `value ${mineral.value}, hardness ${mineral.hardness}` : "not in the table";
    return `${cell} is ${colourText(colourOf(hex))}${hex.length > 7 ? ` with alpha ${Number.parseInt(hex.slice(7), 16)}` : ""}: ${nature}`;
  });
  const rows = Math.max(width, height) <= LARGEST_MINE_SHOWN && legend.length > 1 ? mine.rows : [];
  const beside = Array.from({ length: Math.max(rows.length, legend.length) }, (_, index) =>
    `  ${(rows[index] ?? "").padEnd(rows.length > 0 ? width + 3 : 0)}${legend[index] ?? ""}`.trimEnd(),
  );
  const bought = equipment.filter(({ name }) => JSON.stringify(replies).includes(name));
  return [
    `robot: size ${config.ROBOTSIZE} at x ${config.START_X}, y ${config.START_Y}, facing ${config.START_DIR}, with ${config.ENDSHIFT} s`,
    `mine: ${width} x ${height}${legend.length === 1 ? ", all of one colour" : ""}`,
    ...beside,
    ...bought.map(({ name, cost, initial }) => `item: ${name} costs ${cost}, initial ${initial}`),
    ...Object.entries(habits ?? {}).map(([habit, value]) => `${habit}: ${JSON.stringify(value)}`),
    `commands: ${listCommands(replies)}`,
    "",
  ].join("\n");
}

function imagesOf(
  scenario: Scenario,
  departure: Departure,
  expected: Observation,
  actual: Observation,
): ImagePair | undefined {
  const name = departure.image ?? FINAL_IMAGE;
  const [due, found] = [expected.images[name], actual.images[name]];
  if (typeof due !== "object") return undefined;
  const { palette } = scenario.mine;
  const isComparable = typeof found === "object" && found.width === due.width && found.height === due.height;
  const { x, y } = departure.pixel ??
    departure.turn?.after ?? { x: scenario.config.START_X, y: scenario.config.START_Y };
  return {
    name,
    expected: pictureOf(due, palette),
    ...(isComparable && { actual: pictureOf(found, palette) }),
    focus: { x, y },
  };
}

/** Diagnosis judges thousands of imitations and needs only their fingerprints, so the rest is made on demand. */
export function faultOf(
  scenario: Scenario,
  departure: Departure,
  expected: Observation,
  actual: Observation,
): Fault {
  const { message, rules, turn } = departure;
  const soFar = [...scenario.replies, ""].slice(0, departure.replies);
  return {
    message,
    suspects: rules,
    expected: departure.expected,
    actual: departure.actual,
    fingerprint: `${message} ${departure.actual}`,
    get notes() {
      const commands =
        soFar.length === scenario.replies.length ? [] : [`commands so far: ${listCommands(soFar)}`];
      return [...commands, ...(turn ? arithmeticOf(turn) : [])];
    },
    get images() {
      return imagesOf(scenario, departure, expected, actual);
    },
  };
}
