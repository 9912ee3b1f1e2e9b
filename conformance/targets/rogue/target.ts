import { dungeonArbitrary } from "../../../spec/rogue/arbitrary.ts";
import { rogueCases } from "../../../spec/rogue/cases.ts";
import { rulesInDungeon } from "../../../spec/rogue/coverage.ts";
import { MONSTERS } from "../../../spec/rogue/dungeon.ts";
import { smallDungeons } from "../../../spec/rogue/generate.ts";
import { judgeGold, readGold } from "../../../spec/rogue/judge.ts";
import { collectableGold } from "../../../spec/rogue/model.ts";
import { parseDungeon } from "../../../spec/rogue/parse.ts";
import { ROGUE_RULEBOOK } from "../../../spec/rogue/rulebook.ts";
import { ROGUE_RULES } from "../../../spec/rogue/rules.ts";
import { shrinkDungeon } from "../../../spec/rogue/shrink.ts";
import { rogueCoverage, rogueSweep } from "../../../spec/rogue/sweep/index.ts";
import { inColumns } from "../../contract/text/exhibit.ts";
import { solverTarget } from "../solver/target.ts";
import { DETECTION } from "./detection.ts";

export const ROGUE = solverTarget({
  name: "rogue",
  rules: ROGUE_RULES,
  presentation: {
    title: "Rogue",
    rulePages: () =>
      ROGUE_RULES.map((rule) => ({
        ...rule,
        examples: rule.examples.map(({ name, dungeon, gold }) => [name, ...dungeon, `=> ${gold}`]),
      })),
    exhibit: inColumns,
  },
  goldenInputs: async () => rogueCases(),
  sweep: rogueSweep,
  coverage: rogueCoverage,
  alphabet: { standard: ".@$#", reserved: MONSTERS, inOutput: false },
  fuzzing: {
    arbitrary: dungeonArbitrary,
    smallest: smallDungeons,
    rulesIn: rulesInDungeon,
    shrink: shrinkDungeon,
  },
  explainer: async () => (await import("./explain/index.ts")).EXPLAINER,
  detection: DETECTION,
  parse: (bytes, source) => parseDungeon(bytes, source, collectableGold),
  expect: (dungeon) => ROGUE_RULEBOOK.print(collectableGold(dungeon)),
  answerOf: (returned, printed) => returned ?? printed,
  judge(_dungeon, expected, actual) {
    const violation = judgeGold(Number(expected), actual);
    if (!violation) return undefined;
    const fingerprint = `${readGold(actual) ?? actual.trim()}`;
    return { message: violation.message, suspects: violation.rules, expected, actual, fingerprint };
  },
});
