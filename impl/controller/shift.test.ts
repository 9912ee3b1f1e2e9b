import { expect, test } from "vitest";
import { drawGrid } from "../../spec/grid.ts";
import { Shift } from "./shift.ts";
import { ORE, smallWorld } from "./testing/worlds.ts";

// The golden cases cover the rules in depth. These cover the outline, and what the rules leave open.

function play(commands, world = smallWorld(), profile = "classic") {
  const shift = new Shift(world, profile);
  for (const command of commands) shift.obey(command);
  return shift;
}

function picture({ ground }, rows) {
  const letters = { [ORE]: "o", 0: " ", 16777215: "#", 16752800: "+" };
  return drawGrid(ground.width, rows, ({ x, y }) => letters[ground.pixels[y * ground.width + x]]);
}

test("a step costs time, battery and cutter, and pays its cut line", () => {
  expect(play([]).status).toBe("1000 0 100 100 4 2 down");
  expect(play(["move 1"]).status).toBe("993 30 99 99 4 3 down");
});

test("classic paints one more column and row than strict", () => {
  const rest = ["ooooooooo", "ooo    oo", "ooo    oo", "ooo####oo", "ooo#++#oo", "ooo#++#oo", "ooo####oo"];
  expect(picture(play(["move 2"]), 7)).toEqual(rest);
  const strict = ["ooooooooo", "ooo   ooo", "ooo   ooo", "ooo###ooo", "ooo#+#ooo", "ooo###ooo", "ooooooooo"];
  expect(picture(play(["move 2"], smallWorld(), "strict"), 7)).toEqual(strict);
});

test.each([
  ["classic", "Mining outside of bounds", "4 9 down"],
  ["strict", "Bounds exceeded", "4 10 down"],
])("under %s a move of any length stops at the edge", (profile, error, place) => {
  const shift = play([`move ${"9".repeat(400)}`], smallWorld(), profile);
  expect([shift.error, shift.status.endsWith(place)]).toEqual([error, true]);
});

test.each(["move -3", "move \u0663", "move\u00a01", "direction constructor", "buy toString"])(
  "%j is illegal",
  (command) => {
    expect(play([command])).toMatchObject({ over: false, status: "1000 0 100 100 4 2 down" });
    expect(play([command], smallWorld(), "strict").result).toBe(
      "Error: Robot command malfunction at clock 1000",
    );
  },
);

test.each([0, -5])("a cutter set to %d cuts as one at the floor does", (initial) => {
  const equipment = [
    { name: "cutter", cost: 0, initial },
    { name: "battery", cost: 0, initial: 200 },
  ];
  const shift = play(
    ["buy cutter", "buy battery", "move 1"],
    smallWorld({ ENDSHIFT: 10_000 }, { equipment }),
  );
  // 6 * 100 / 0.1 is 6,000 s, which drains 6,001 / 56 = 107.2.
  expect(shift.status).toBe("3399 30 92 0 4 3 down");
});
