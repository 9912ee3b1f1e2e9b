import { BRICKS_MISREADINGS } from "../../../spec/bricks/misreadings.ts";
import { coverShape } from "../../../spec/bricks/model.ts";
import { BRICKS_RULEBOOK } from "../../../spec/bricks/rulebook.ts";
import { miningMisreadings } from "../../../spec/mining/misreadings/index.ts";
import { obey, startShift } from "../../../spec/mining/model.ts";
import { CLASSIC } from "../../../spec/mining/profiles.ts";
import { ROGUE_MISREADINGS } from "../../../spec/rogue/misreadings/index.ts";
import { collectableGold } from "../../../spec/rogue/model.ts";
import { ROGUE_RULEBOOK } from "../../../spec/rogue/rulebook.ts";

function misread(right, misreadings, summary) {
  const found = misreadings.find((misreading) => misreading.summary === summary);
  if (summary && !found) throw new Error(`no misreading "${summary}"`);
  return { ...right, ...found?.entries };
}

/** Functions such as a user would write, with the misreading that has this summary, if any. */
export function rogueSolver(summary?: string) {
  const rules = misread(ROGUE_RULEBOOK, ROGUE_MISREADINGS, summary);
  return (rows) => collectableGold(rows, rules);
}

export function bricksSolver(summary?: string) {
  const rules = misread(BRICKS_RULEBOOK, BRICKS_MISREADINGS, summary);
  return (rows) => coverShape(rows, rules);
}

export function gameLogic(summary?: string) {
  const rules = misread(CLASSIC, miningMisreadings("classic"), summary);
  return (world, commands) => {
    const [shift, statuses, snapshots] = [startShift(world, rules), [], []];
    for (const line of commands) {
      if (shift.ending) break;
      statuses.push(rules.status(shift.robot));
      if (obey(shift, line).command.verb === "snapshot") snapshots.push(shift.mine.pixels.slice());
    }
    return {
      statuses,
      result: rules.result(shift.robot, shift.ending),
      pixels: shift.mine.pixels,
      snapshots,
    };
  };
}

/** That logic, giving only one part of its outcome. */
export const only = (part, play) => (world, commands) => ({ [part]: play(world, commands)[part] });
