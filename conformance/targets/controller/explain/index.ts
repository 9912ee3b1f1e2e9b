import { areaOf, widthOf } from "../../../../spec/grid.ts";
import { miningMisreadings } from "../../../../spec/mining/misreadings/index.ts";
import { MINING_RULEBOOKS } from "../../../../spec/mining/profiles.ts";
import type { MiningRulebook } from "../../../../spec/mining/rulebook.ts";
import { mineOf } from "../../../../spec/mining/scenarios/picture.ts";
import { type Observation, playScenario } from "../../../../spec/mining/scenarios/play.ts";
import type { Reply, Scenario } from "../../../../spec/mining/scenarios/scenario.ts";
import { stepsOf } from "../../../../spec/mining/scenarios/scenario.ts";
import type { Profile } from "../../../../spec/mining/world.ts";
import type { RuleId } from "../../../../spec/rule-ids.ts";
import type { Blame, Explainer, Inquiry, Measure } from "../../../contract/explainer.ts";
import { featuresOf } from "./features.ts";

const largest = (numbers: readonly number[]): number =>
  numbers.reduce((most, next) => Math.max(most, Math.abs(next)), 0);

function bytesIn(reply: Reply): number {
  if (typeof reply === "string") return Buffer.byteLength(reply);
  return "hex" in reply ? reply.hex.length / 2 : "line" in reply ? bytesIn(reply.line) : 0;
}

const MEASURES: readonly Measure<Scenario>[] = [
  { name: "columns", notable: 30, of: ({ mine }) => widthOf(mine.rows) },
  { name: "rows", notable: 30, of: ({ mine }) => mine.rows.length },
  { name: "pixels", notable: 1000, of: ({ mine }) => areaOf(mine.rows) },
  { name: "for ROBOTSIZE", notable: 12, of: ({ config }) => config.ROBOTSIZE },
  { name: "commands", notable: 16, of: ({ replies }) => replies.length },
  {
    name: "snapshots",
    notable: 9,
    of: ({ replies }) => replies.filter((reply) => reply === "snapshot").length,
  },
  { name: "steps in one move", notable: 100, of: ({ replies }) => largest(replies.map(stepsOf)) },
  {
    name: "bytes in a reply",
    notable: 60,
    of: ({ replies }) => largest(replies.map((reply) => bytesIn(reply))),
  },
  { name: "minerals", notable: 11, of: ({ minerals }) => minerals.length },
  { name: "items of equipment", notable: 9, of: ({ equipment }) => equipment.length },
];

/** Whether the last command cuts where the robot has painted, or has cut before. */
function cutsOwnTrail(scenario: Scenario, rules: MiningRulebook): boolean {
  const given = mineOf(scenario.mine).pixels;
  const moves = playScenario(scenario, rules).exchanges.flatMap(({ turn }) =>
    turn?.steps.length ? [turn.steps] : [],
  );
  const earlier = new Set(
    moves
      .slice(0, -1)
      .flat()
      .flatMap(({ pixels }) => pixels),
  );
  const rockAt = (pixel: number): number =>
    scenario.minerals.findLast(({ colour }) => colour === given[pixel])?.hardness ?? 0;
  return (moves.at(-1) ?? []).some(({ pixels, rocks }) =>
    pixels.some((pixel, place) => earlier.has(pixel) || rocks[place]?.hardness !== rockAt(pixel)),
  );
}

/** Takes each unusual feature out of a smallest failure. If it needs none, the first thing that differs tells the rule. */
async function blame({ input, fault, fails }: Inquiry<Scenario>, rules: MiningRulebook): Promise<Blame> {
  const [suspect] = fault.suspects as readonly RuleId[];
  for (const feature of featuresOf(input)) {
    // The images of a snapshot and of the end are drawn alike, so a wrong pixel in either is about the paint.
    if (feature.rule === "mining.snapshot" && fault.suspects.includes("mining.trail")) continue;
    if ((await fails(feature.input)) === false)
      return {
        rule: feature.rule,
        title: feature.title(input),
        evidence: `The same case passes ${feature.change}.`,
      };
  }
  if (
    suspect !== "mining.trail" &&
    fault.suspects.includes("mining.trail") &&
    fault.suspects.includes("mining.cut-line") &&
    cutsOwnTrail(input, rules)
  )
    return { rule: "mining.trail", title: "goes wrong where the robot has been before" };
  const others = [...new Set(fault.suspects)].slice(1, 4);
  const doubt = others.length > 0 ? ` If that rule is kept, look at ${others.join(", ")}.` : "";
  return { rule: suspect, title: `departs from ${suspect}`, evidence: fault.message + doubt };
}

export function explainerFor(profile: Profile): Explainer<Scenario, Observation, MiningRulebook> {
  const rules = MINING_RULEBOOKS[profile];
  return {
    misreadings: miningMisreadings(profile),
    imitate: (scenario, entries) => playScenario(scenario, { ...rules, ...entries }).observation,
    leastRuns: 400,
    measures: MEASURES,
    symptom: () => "departs from the rules",
    variants: (scenario) =>
      featuresOf(scenario).map(({ rule, change, input }) => ({ rules: [rule], change, input })),
    blame: (inquiry) => blame(inquiry, rules),
  };
}
