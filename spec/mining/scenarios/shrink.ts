import { spans } from "../../grid-shrinking.ts";
import { STANDARD_CONFIG } from "../standard.ts";
import { colourOf } from "./picture.ts";
import { type FileForms, oddNames, replyText, type Scenario, sizeOf } from "./scenario.ts";
import { SKY } from "./scene.ts";
import { COMMAND_SHRINKERS } from "./shrink-commands.ts";
import { MINE_SHRINKERS } from "./shrink-mine.ts";

/** Simpler scenarios in one respect, the boldest first. */
type Shrinker = (scenario: Scenario) => Iterable<Scenario>;

function* fewerHabits({ habits, ...plain }: Scenario): Generator<Scenario> {
  if (habits) yield plain;
}

function* smallerRobots(scenario: Scenario): Generator<Scenario> {
  const { config } = scenario;
  for (const ROBOTSIZE of new Set([1, 3, config.ROBOTSIZE >> 1, config.ROBOTSIZE - 1]))
    if (ROBOTSIZE > 0 && ROBOTSIZE < config.ROBOTSIZE)
      yield { ...scenario, config: { ...config, ROBOTSIZE } };
}

function* standardNames(scenario: Scenario): Generator<Scenario> {
  const odd = oddNames(scenario);
  for (const names of odd.length > 1 ? [odd, ...odd.map((name) => [name])] : odd.map((name) => [name])) {
    const standard = Object.fromEntries(names.map((name) => [name, STANDARD_CONFIG[name]]));
    yield { ...scenario, config: { ...scenario.config, ...standard } };
  }
}

function fewerForms(file: keyof FileForms): Shrinker {
  return function* ({ files: { [file]: forms = [], ...others } = {}, ...plain }) {
    if (forms.length > 0) yield Object.keys(others).length > 0 ? { ...plain, files: others } : plain;
    for (const [start, length] of spans(forms.length))
      if (length < forms.length)
        yield { ...plain, files: { ...others, [file]: forms.toSpliced(start, length) } };
  };
}

/** The rows in use alone, and then fewer rows of any kind. One row stays, since an empty table is a case of its own. */
function* shorterTables<Row>(rows: readonly Row[], isUsed: (row: Row) => boolean): Generator<readonly Row[]> {
  const used = rows.filter(isUsed);
  if (rows.length > 1) yield [used[0] ?? (rows[0] as Row)];
  if (used.length > 1 && used.length < rows.length) yield used;
  for (const [start, length] of spans(rows.length))
    if (length < rows.length) yield rows.toSpliced(start, length);
}

function* fewerMinerals(scenario: Scenario): Generator<Scenario> {
  const colours = new Set(Object.values(scenario.mine.palette).map(colourOf));
  for (const minerals of shorterTables(scenario.minerals, ({ colour }) => colours.has(colour)))
    yield { ...scenario, minerals };
}

function* lessEquipment(scenario: Scenario): Generator<Scenario> {
  const words = new Set(
    scenario.replies.flatMap((reply) => (typeof reply === "string" ? reply : replyText(reply)).split(/\s/)),
  );
  for (const equipment of shorterTables(scenario.equipment, ({ name }) => words.has(name)))
    yield { ...scenario, equipment };
}

const SHRINKERS: readonly Shrinker[] = [
  fewerHabits,
  ...COMMAND_SHRINKERS,
  ...(["terms", "config", "tables", "image"] as const).map(fewerForms),
  standardNames,
  smallerRobots,
  ...MINE_SHRINKERS,
  fewerMinerals,
  lessEquipment,
];

/** How much there is to read, in all the respects that can shrink. */
function weightOf(scenario: Scenario): number {
  const { mine, minerals, equipment, replies, habits } = scenario;
  const rock = mine.rows.join("").replaceAll(SKY, "").length;
  const oddities = oddNames(scenario).length + (habits ? 100 : 0);
  return (
    sizeOf(scenario) +
    10 * oddities +
    minerals.length +
    equipment.length +
    (rock + JSON.stringify(replies).length) / 40
  );
}

/**
 * Valid scenarios that are simpler in some respect, the simplest first. The search starts afresh after each success,
 * so in any fixed order the parts that are already small would use up the runs.
 */
export function* shrinkScenario(scenario: Scenario): Generator<Scenario> {
  const heads: { candidate: Scenario; weight: number; rest: Iterator<Scenario> }[] = [];
  const draw = (rest: Iterator<Scenario>): void => {
    const { done, value } = rest.next();
    if (!done) heads.push({ candidate: value, weight: weightOf(value), rest });
    heads.sort((a, b) => a.weight - b.weight);
  };
  for (const shrinker of SHRINKERS) draw(shrinker(scenario)[Symbol.iterator]());
  for (let head = heads.shift(); head; head = heads.shift()) {
    yield head.candidate;
    draw(head.rest);
  }
}
