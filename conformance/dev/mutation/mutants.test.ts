import { expect, test } from "vitest";
import { mutantsOf } from "./mutants.ts";

test("operators, constants and statements are changed, but not comments, directives or strings", () => {
  const source = '#include <a.h>\n/* 1 + 1 */\nvoid f() {\n  g("<", p->x1 <= 2);\n}\n';
  expect(mutantsOf(source).map((mutant) => mutant.source.split("\n")[3])).toEqual([
    '  g("<", p->x1 < 2);',
    '  g("<", p->x1 <= 3);',
    '  g("<", p->x1 <= (1));',
    "  ;",
  ]);
});
