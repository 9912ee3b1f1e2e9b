import type { Turn } from "../model.ts";
import { ERRORS } from "../world.ts";
import type { Exchange, Playback } from "./play.ts";
import type { Scenario } from "./scenario.ts";

const FLOOR = 0.1;

function touchesFloor({ steps }: Turn): boolean {
  return steps.some(({ before, after }) => before.cutter <= FLOOR || after.cutter <= FLOOR);
}

/** The rule under which a reply falls, before any arithmetic. */
function ruleOfReply({ reply, turn }: Exchange): string[] {
  if (typeof reply !== "string") {
    if (reply.send === "after") return ["reply-time"];
    return reply.send === "ahead" || reply.send === "in-two-parts" ? ["status"] : ["illegal-command"];
  }
  const verb = turn?.command.verb;
  if (verb === "blank") return ["illegal-command"];
  if (verb === "illegal") return /[A-Z]/.test(reply) ? ["command", "illegal-command"] : ["illegal-command"];
  return /^\S+( \S+)?$/.test(reply) ? [] : ["command"];
}

function rulesOfMove(turn: Turn, fields: readonly string[]): string[] {
  const differs = (field: string): boolean => fields.includes(field);
  const floor = touchesFloor(turn) ? ["cutter-floor"] : [];
  if (differs("x") || differs("y") || differs("direction")) return ["move"];
  if (differs("cargo")) {
    return fields.length > 1
      ? ["minerals", "cut-line", "trail", "cargo"]
      : ["cargo", "cut-line", "minerals", "trail"];
  }
  if (!differs("clock")) {
    return differs("cutter") ? [...floor, "cutter-wear", "status"] : ["battery-drain", "status", ...floor];
  }
  if (fields.length === 1) return ["time-rounding", "cut-time", "minerals", "cutter-wear", ...floor];
  return [...floor, "cut-time", "minerals", "cutter-wear", "cut-line"];
}

function rulesOfPurchase({ before, after }: Turn, scenario: Scenario, fields: readonly string[]): string[] {
  if (before.y > scenario.config.START_Y) return ["buy-surface"];
  if (before.clock === after.clock) return ["buy-cost"];
  if (!fields.includes("clock") && !fields.includes("cargo")) return ["buy-effect", "status"];
  return fields.length === 1 ? ["buy-cost", "buy-effect"] : ["buy-cost", "buy-surface", "buy-effect"];
}

/** The rules that set these fields of the status after `exchange`, likeliest first. */
export function rulesBehindStatus(
  scenario: Scenario,
  exchange: Exchange | undefined,
  fields: readonly string[],
): string[] {
  if (fields.length === 0) return ["status"];
  if (!exchange) return ["start", "config", "status"];
  const { turn } = exchange;
  const own = ruleOfReply(exchange);
  switch (turn?.command.verb) {
    case "move":
      return [...own, ...rulesOfMove(turn, fields)];
    case "buy":
      return [...own, ...rulesOfPurchase(turn, scenario, fields)];
    case "direction":
      return [...own, "turn", "status"];
    case "snapshot":
      return [...own, "snapshot"];
    default:
      return own;
  }
}

/** The rule that gives this result line, where it alone does. */
function ruleOfResult(result: string | undefined): string[] {
  if (result?.includes(ERRORS.bounds) || result?.includes(ERRORS.cutOutside)) return ["bounds"];
  if (result?.includes(ERRORS.late)) return ["reply-time"];
  return result?.includes(ERRORS.malfunction) || result?.includes(ERRORS.comslink) ? ["illegal-command"] : [];
}

/** The rules at stake when the shift should end after `exchange` and does not, or ends there in the wrong way. */
export function rulesBehindEnding(
  { observation }: Playback,
  exchange: Exchange | undefined,
  actual?: string,
): string[] {
  const turn = exchange?.turn;
  const due = turn?.ending || !turn ? ruleOfResult(observation.results[0]) : [];
  const own = exchange ? ruleOfReply(exchange) : [];
  if (due.length > 0) return [...own, ...due];
  if (turn?.steps.at(-1)?.stalled) return ["battery-end", "battery-drain"];
  if (!turn?.ending && ruleOfResult(actual).length > 0) return [...own, ...ruleOfResult(actual)];
  const verb = turn?.command.verb;
  const spent = { direction: ["turn"], buy: ["buy-cost"], move: ["time-rounding"] }[verb as string] ?? [];
  if (!turn || turn.after.clock <= 1) return ["shift-end", ...spent];
  if (verb === "move") return ["battery-end", "battery-drain", "shift-end"];
  return [...own, ...spent, "shift-end"];
}
