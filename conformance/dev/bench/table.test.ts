import { expect, test } from "vitest";
import { tableLine } from "./table.ts";

test.each([
  [2, "at most", "2.00 | at most 2 | met"],
  [2.004, "at most", "2.00 | at most 2 | missed"],
  [2, "at least", "2.00 | at least 2 | met"],
  [1.5, "at least", "1.50 | at least 2 | missed"],
  [Number.NaN, "at most", "NaN | at most 2 | missed"],
])("a ratio of %d, %s 2", (ratio, bound, cells) => {
  expect(tableLine({ work: "w", ours: "o", peer: "p", ratio, target: [bound, 2] })).toBe(
    `| w | o | p | ${cells} |`,
  );
});
