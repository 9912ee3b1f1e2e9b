import { COMMAND_RULES } from "./commands.ts";
import type { MiningRule } from "./example.ts";
import { ENDING_RULES, PROTOCOL_RULES } from "./protocol.ts";
import { STEP_RULES } from "./step.ts";

export const MINING_RULES: readonly MiningRule[] = [
  ...PROTOCOL_RULES,
  ...COMMAND_RULES,
  ...STEP_RULES,
  ...ENDING_RULES,
];
