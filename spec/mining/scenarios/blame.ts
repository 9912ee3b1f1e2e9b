import type { RuleId } from "../../rule-ids.ts";
import type { Turn } from "../model.ts";
import type { Command } from "../state.ts";
import { ERRORS } from "../world.ts";
import type { Exchange, Playback } from "./play.ts";
import type { Scenario } from "./scenario.ts";

const FLOOR = 0.1;

/** The rule that says how long a command takes. */
const RULES_OF_TIME: Partial<Record<Command["verb"], RuleId[]>> = {
  direction: ["mining.turn"],
  buy: ["mining.buy-cost"],
  move: ["mining.time-rounding"],
};

function touchesFloor({ steps }: Turn): boolean {
  return steps.some(({ before, after }) => before.cutter <= FLOOR || after.cutter <= FLOOR);
}

/** The rule under which a reply falls, before any arithmetic. */
function ruleOfReply({ reply, turn }: Exchange): RuleId[] {
  if (typeof reply !== "string") {
    if (reply.send === "after") return ["mining.reply-time"];
    return reply.send === "ahead" || reply.send === "in-two-parts"
      ? ["mining.status"]
      : ["mining.illegal-command"];
  }
  const verb = turn?.command.verb;
  if (verb === "blank") return ["mining.illegal-command"];
  if (verb === "illegal")
    return /[A-Z\ufeff]/.test(reply)
      ? ["mining.command", "mining.illegal-command"]
      : ["mining.illegal-command"];
  return /^\S+( \S+)?$/.test(reply) ? [] : ["mining.command"];
}

function rulesOfMove(turn: Turn, fields: readonly string[]): RuleId[] {
  const differs = (field: string): boolean => fields.includes(field);
  const floor: RuleId[] = touchesFloor(turn) ? ["mining.cutter-floor"] : [];
  if (differs("x") || differs("y") || differs("direction")) return ["mining.move"];
  if (differs("cargo")) {
    return fields.length > 1
      ? ["mining.minerals", "mining.cut-line", "mining.trail", "mining.cargo"]
      : ["mining.cargo", "mining.cut-line", "mining.minerals", "mining.trail"];
  }
  if (!differs("clock")) {
    return differs("cutter")
      ? [...floor, "mining.cutter-wear", "mining.status"]
      : ["mining.battery-drain", "mining.status", ...floor];
  }
  if (fields.length === 1)
    return ["mining.time-rounding", "mining.cut-time", "mining.minerals", "mining.cutter-wear", ...floor];
  return [...floor, "mining.cut-time", "mining.minerals", "mining.cutter-wear", "mining.cut-line"];
}

function rulesOfPurchase({ before, after }: Turn, scenario: Scenario, fields: readonly string[]): RuleId[] {
  if (before.y > scenario.config.START_Y) return ["mining.buy-surface"];
  if (before.clock === after.clock) return ["mining.buy-cost"];
  if (!fields.includes("clock") && !fields.includes("cargo")) return ["mining.buy-effect", "mining.status"];
  return fields.length === 1
    ? ["mining.buy-cost", "mining.buy-effect"]
    : ["mining.buy-cost", "mining.buy-surface", "mining.buy-effect"];
}

/** The rules that set these fields of the status after `exchange`, likeliest first. */
export function rulesBehindStatus(
  scenario: Scenario,
  exchange: Exchange | undefined,
  fields: readonly string[],
): RuleId[] {
  if (fields.length === 0) return ["mining.status"];
  if (!exchange) return ["mining.start", "mining.config", "mining.status"];
  const { turn } = exchange;
  const own = ruleOfReply(exchange);
  switch (turn?.command.verb) {
    case "move":
      return [...own, ...rulesOfMove(turn, fields)];
    case "buy":
      return [...own, ...rulesOfPurchase(turn, scenario, fields)];
    case "direction":
      return [...own, "mining.turn", "mining.status"];
    case "snapshot":
      return [...own, "mining.snapshot"];
    default:
      return own;
  }
}

/** The rule that gives this result line, where it alone does. */
function ruleOfResult(result: string | undefined): RuleId[] {
  if (result?.includes(ERRORS.bounds) || result?.includes(ERRORS.cutOutside)) return ["mining.bounds"];
  if (result?.includes(ERRORS.late)) return ["mining.reply-time"];
  return result?.includes(ERRORS.malfunction) || result?.includes(ERRORS.comslink)
    ? ["mining.illegal-command"]
    : [];
}

/** The rules at stake when the shift should end after `exchange` and does not, or ends there in the wrong way. */
export function rulesBehindEnding(
  { observation }: Playback,
  exchange: Exchange | undefined,
  actual?: string,
): RuleId[] {
  const turn = exchange?.turn;
  const due = turn?.ending || !turn ? ruleOfResult(observation.results[0]) : [];
  const own = exchange ? ruleOfReply(exchange) : [];
  if (due.length > 0) return [...own, ...due];
  if (turn?.steps.at(-1)?.stalled) return ["mining.battery-end", "mining.battery-drain"];
  if (!turn?.ending && ruleOfResult(actual).length > 0) return [...own, ...ruleOfResult(actual)];
  const verb = turn?.command.verb;
  const spent = (verb && RULES_OF_TIME[verb]) ?? [];
  if (!turn || turn.after.clock <= 1) return ["mining.shift-end", ...spent];
  if (verb === "move") return ["mining.battery-end", "mining.battery-drain", "mining.shift-end"];
  return [...own, ...spent, "mining.shift-end"];
}
