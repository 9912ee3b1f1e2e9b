import type { MiningExample } from "../../../spec/mining/rules/example.ts";
import { MINING_RULES } from "../../../spec/mining/rules/index.ts";
import type { Presentation } from "../../contract/presentation.ts";
import { inRows } from "../../contract/text/exhibit.ts";
import { indented } from "../../contract/text/layout.ts";
import { FOLDER_HINT } from "../mining/options.ts";
import { describeScenario } from "./describe.ts";

const CLAIMS = {
  arguments: "arguments",
  status: "last status",
  result: "result",
  lastMessage: "last message",
  images: "images",
  finalMine: "final mine",
};

function drawExample({ name, profiles, scenario, claim }: MiningExample): string[] {
  const claims = Object.entries(claim).map(
    ([key, value]) => `=> ${CLAIMS[key as keyof typeof CLAIMS]}: ${[value].flat().join(" / ")}`,
  );
  const title = `${name}${profiles.length === 1 ? ` (${profiles[0]} only)` : ""}`;
  return [title, ...indented([...describeScenario(scenario).trimEnd().split("\n"), ...claims])];
}

export const PRESENTATION: Presentation = {
  title: "Mining controller",
  introduction:
    "These rules hold under both [profiles](profiles.md) unless they name one. Those from `mining.bounds` to " +
    "`mining.trail` describe one step, in order.",
  examplesAbreast: 1,
  rulePages: () => MINING_RULES.map((rule) => ({ ...rule, examples: rule.examples.map(drawExample) })),
  setupHint: FOLDER_HINT,
  exhibit: inRows,
};
