import type { RuleId } from "../../rule-ids.ts";
import { BODY_COLOUR, BORDER_COLOUR, TUNNEL_COLOUR } from "../world.ts";
import type { Comparison } from "./departure.ts";
import { mineOf } from "./picture.ts";
import { FINAL_IMAGE } from "./play.ts";
import { oddNames } from "./scenario.ts";

const PAINT = [TUNNEL_COLOUR, BODY_COLOUR, BORDER_COLOUR];

/** A scenario this short is about its files, or has kept their forms through shrinking because they matter. */
const FEW_REPLIES = 3;

/** Whatever the robot did, each pixel of the final image is paint, or is as it was read. */
function readsImageRightly({ scenario, actual }: Comparison): boolean {
  const [given, found] = [mineOf(scenario.mine).pixels, actual.images[FINAL_IMAGE]];
  if (typeof found !== "object" || found.pixels.length !== given.length) return false;
  return found.pixels.every((colour, index) => colour === given[index] || PAINT.includes(colour));
}

/** The suspects for a departure after this many replies, with the rules on reading files if one is written in an unusual form. */
export function withRulesOfFiles(
  comparison: Comparison,
  replies: number,
  suspects: readonly RuleId[],
): RuleId[] {
  const { files: { image, ...text } = {}, replies: all } = comparison.scenario;
  const minerals: RuleId[] = image && !readsImageRightly(comparison) ? ["mining.minerals"] : [];
  const config: RuleId[] =
    Object.keys(text).length + oddNames(comparison.scenario).length > 0 ? ["mining.config"] : [];
  const isEarly = replies === 0 || all.length <= FEW_REPLIES;
  return [...new Set([...(isEarly ? config : []), ...minerals, ...suspects, ...config])];
}
