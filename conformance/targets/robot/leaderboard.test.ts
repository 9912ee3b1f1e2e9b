import { expect, test } from "vitest";
import { painter } from "../../contract/text/layout.ts";
import { PRESENTATION } from "./presentation.ts";

/** A shift with only the fields that the first release wrote. */
function shift(mine, fairScore, ending = { clock: 0 }) {
  const trace = { ending: { cargo: fairScore, ...ending } };
  return { mine, score: fairScore, fairScore, paidAgain: 0, purchases: [], slowestReply: 0.102, trace };
}

function robot(name, scores, failures = []) {
  const shifts = scores.flatMap((score, place) => (score === undefined ? [] : shift(`m${place + 1}`, score)));
  return { name, shifts, failures: failures.map((id) => ({ case: id })) };
}

const notesOn = (...programs) => PRESENTATION.rankingDetails({ programs }).notes.slice(1);
const times = (count, score) => Array(count).fill(score);

test("each robot stands against the best in each mine, with its wins, failures and missing shifts", () => {
  const programs = [
    robot("a", [1000, 50, 30, 0]),
    robot("b", [999, undefined, 30, 0], ["robot/mine/m2", "robot/twice/m1"]),
    robot("c", [0, 200, -5, 0]),
    robot("absent", []),
  ];
  expect(PRESENTATION.ranking({ programs })).toEqual([
    ["rank", "fair score", "paid again", "of best", "wins"],
    ["1", "1,080", "0", "75%", "1"],
    ["2", "1,029", "0", "66%", "0"],
    ["3", "195", "0", "33%", "1"],
    ["-", "-", "-", "-", "-"],
  ]);
  expect(PRESENTATION.rankingDetails({ programs }).table).toEqual([
    ["mine", "a", "b", "c", "absent"],
    ["m1", "1,000 (100%)", "✗ 999 (99%)", "0 (0%)", "-"],
    ["m2", "50 (25%)", "✗ -", "200 (100%)", "-"],
    ["m3", "30 (100%)", "30 (100%)", "-5 (0%)", "-"],
    ["m4", "0", "0", "0", "-"],
  ]);
});

test.each([
  [times(6, 2), times(6, 1), "a beats b in 6 of 6 mines and loses in 0: more than chance (p = 0.031)."],
  [
    times(6, 2),
    [2, ...times(5, 1)],
    "a beats b in 5 of 6 mines and loses in 0: this could be chance (p = 0.063).",
  ],
  [[999, ...times(9, 1)], times(10, 2), "loses in 9: more than chance, in favour of b (p = 0.021)."],
  [
    times(3, 900),
    times(3, 1),
    "With 3 mines, any difference could be chance. Telling 2 robots apart takes at least 6",
  ],
])("%j against %j: %s", (a, b, sentence) => {
  expect(notesOn(robot("a", a), robot("b", b))).toEqual([expect.stringContaining(sentence)]);
});

test("three robots make three pairs, so each p-value is trebled", () => {
  const notes = notesOn(...["a", "b", "c"].map((name, place) => robot(name, times(8, 9 - place))));
  expect(notes).toEqual(times(3, expect.stringContaining("more than chance (p = 0.023)")));
});

test("an older report still tells a flat battery, and a late reply as a bound", () => {
  const shifts = [
    shift("flat", 500, { clock: 80_745 }),
    shift("late", 0, { clock: 9, error: "Move timeout" }),
  ];
  expect(PRESENTATION.results({ shifts }, painter(false))).toEqual([
    expect.stringMatching(/^mine .* ending$/),
    expect.stringMatching(/^flat .* 102\.0 ms +flat battery, 80,745 s left$/),
    expect.stringMatching(/^late .* over 102 ms +error, 9 s left$/),
  ]);
  expect(notesOn({ name: "a", shifts, failures: [] })).toEqual([
    "a ran its battery flat in 1 of 2 shifts, with 80,745 s left in all.",
  ]);
});
