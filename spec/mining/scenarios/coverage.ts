import type { RuleId } from "../../rule-ids.ts";
import type { Step } from "../model.ts";
import type { MiningRulebook } from "../rulebook.ts";
import { ERRORS } from "../world.ts";
import { type Exchange, playScenario } from "./play.ts";
import { type Scenario, waitOf } from "./scenario.ts";

function* rulesInStep({ after, rocks, work, stalled }: Step): Generator<string> {
  yield* ["move", "battery-drain", stalled ? "battery-end" : "trail"];
  if (work > 0) yield* ["cut-line", "minerals", "cut-time", "cutter-wear", "time-rounding"];
  if (after.cutter <= 0.1) yield "cutter-floor";
  if (!stalled && rocks.some(({ value }) => value !== 0)) yield "cargo";
}

function* rulesInExchange({ reply, turn }: Exchange): Generator<string> {
  if (waitOf(reply) > 0) yield "reply-time";
  const verb = turn?.command.verb ?? "illegal";
  yield verb === "illegal" || verb === "blank" ? "illegal-command" : "command";
  if (!turn) return;
  if (verb === "direction") yield "turn";
  if (verb === "snapshot") yield "snapshot";
  if (verb === "buy") yield* ["buy-surface", "buy-cost"];
  if (verb === "buy" && turn.after.clock < turn.before.clock) yield "buy-effect";
  if (turn.after.clock <= 0) yield "shift-end";
  for (const step of turn.steps) yield* rulesInStep(step);
}

/** The rules that decide something in this scenario. */
export function rulesInScenario(scenario: Scenario, rules: MiningRulebook): RuleId[] {
  const { exchanges, ending } = playScenario(scenario, rules);
  const found = new Set(["config", "launch", "start", "status", "result"]);
  for (const exchange of exchanges) for (const rule of rulesInExchange(exchange)) found.add(rule);
  if (ending.error === ERRORS.bounds || ending.error === ERRORS.cutOutside) found.add("bounds");
  return [...found].map((rule) => `mining.${rule}` as RuleId);
}
