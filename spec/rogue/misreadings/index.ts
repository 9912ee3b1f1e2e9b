import type { Misreading } from "../../rule.ts";
import type { RogueRulebook } from "../rulebook.ts";
import { AWARENESS_MISREADINGS } from "./awareness.ts";
import { BLOCKED_MISREADINGS } from "./blocked.ts";
import { BOUNDS_MISREADINGS } from "./bounds.ts";
import { GOLD_MISREADINGS } from "./gold.ts";
import { MAP_MISREADINGS } from "./map.ts";
import { MOVE_MISREADINGS } from "./move.ts";
import { WAKE_MISREADINGS } from "./wake.ts";

export const ROGUE_MISREADINGS: readonly Misreading<RogueRulebook>[] = [
  ...MAP_MISREADINGS,
  ...MOVE_MISREADINGS,
  ...BOUNDS_MISREADINGS,
  ...BLOCKED_MISREADINGS,
  ...AWARENESS_MISREADINGS,
  ...WAKE_MISREADINGS,
  ...GOLD_MISREADINGS,
];
