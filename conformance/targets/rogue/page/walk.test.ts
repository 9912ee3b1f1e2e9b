import { expect, test } from "vitest";
import { sketch } from "../../../../spec/grid.ts";
import { goldBehind, survey } from "./walk.ts";

const BY_LETTER = [{ summary: "Your solver probably tells monsters apart by letter." }];

test("the walk goes round a monster's area, not straight through it", () => {
  const found = survey(sketch("...../@...$/..a.."));
  expect(found.walkTo({ x: 4, y: 1 }).map(({ y }) => y)).toEqual([1, 0, 0, 0, 1]);
});

test("gold that a monster guards cannot be reached", () => {
  const found = survey(sketch("$@..$/####a"));
  expect(found.gold).toEqual([{ x: 0, y: 0 }]);
  expect(found.canReach({ x: 3, y: 0 })).toBe(true);
});

test("a diagnosed mistake tells which gold was counted, but only if it gives the program's answer", () => {
  const dungeon = sketch("$.g/.../..$/@.g");
  expect(survey(dungeon).gold).toHaveLength(2);
  expect(goldBehind(1, dungeon, BY_LETTER)).toEqual([{ x: 0, y: 0 }]);
  expect(goldBehind(0, dungeon, BY_LETTER)).toBeUndefined();
  expect(goldBehind(1, dungeon, [])).toBeUndefined();
});
