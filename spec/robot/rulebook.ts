import { MINING_RULEBOOKS } from "../mining/profiles.ts";
import type { MiningRulebook } from "../mining/rulebook.ts";
import type { Profile } from "../mining/world.ts";

/**
 * The rules that a robot's shift is played by. The mining rules leave open a cutter that is sold at 0 or less, since
 * the published controller divides by it. A host's table may hold one, and it then cuts like a worn-out one.
 */
export function shiftRules(profile: Profile): MiningRulebook {
  const rules = MINING_RULEBOOKS[profile];
  return {
    ...rules,
    cutTime: (work, cutter) => rules.cutTime(work, cutter > 0 ? cutter : rules.floor(cutter, 0)),
  };
}
