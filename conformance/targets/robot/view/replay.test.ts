import { expect, test } from "vitest";
import { played, ROUND_TRIP, smallWorld } from "../../../dev/testing/shifts.ts";
import { Replay } from "./replay.ts";

const world = smallWorld();

test.each(["classic", "strict"])("winding back and forth shows what the %s model shows", (profile) => {
  const replay = new Replay(world, profile, ROUND_TRIP);
  for (const sent of [8, 1, 6, 0, 4, 3, 8]) {
    const { robot, mine } = played(world, ROUND_TRIP.slice(0, sent), profile);
    replay.windTo(world.config.ENDSHIFT - robot.clock);
    expect(replay.now.robot).toEqual(robot);
    expect(replay.mine.pixels).toEqual(mine.pixels);
  }
});

test("a move can be stopped between two of its steps", () => {
  const replay = new Replay(world, "classic", ROUND_TRIP);
  const { robot, mine } = played(world, ["move 8"]);
  const elapsed = world.config.ENDSHIFT - robot.clock;
  replay.windTo(elapsed - 1);
  expect(replay.now.robot.y).toBe(robot.y - 1);
  replay.windTo(elapsed);
  expect(replay.mine.pixels).toEqual(mine.pixels);
});

test("only a granted purchase is marked", () => {
  const { moments } = new Replay(world, "classic", ROUND_TRIP);
  expect(moments.flatMap(({ bought, sent }) => (bought ? [[bought.name, sent]] : []))).toEqual([
    ["advanced_battery", 6],
  ]);
});

test("the step that flattens the battery paints nothing, and later commands are not played", () => {
  const hard = { ...smallWorld(() => 1), minerals: [{ name: "iron", colour: 1, value: 0, hardness: 5000 }] };
  const replay = new Replay(hard, "classic", ["move 5", "direction left"]);
  expect(replay.windTo(replay.duration)).toBeUndefined();
  expect(replay.now.robot.battery).toBeLessThan(0);
  expect(replay.now.robot.direction).toBe("down");
  expect(replay.mine.pixels).toEqual(hard.mine.pixels);
});

const rejections = (commands, profile = "classic") =>
  new Replay(world, profile, commands).moments.flatMap(({ sent, rejection }) =>
    rejection ? [[sent, rejection]] : [],
  );

test("a command that does nothing, or ends the shift with an error, has a moment of its own", () => {
  expect(rejections(["dig", "buy std_cutter", "move 0", "", "dig"])).toEqual([
    [1, "illegal"],
    [2, "refused"],
    [4, "fatal"],
  ]);
  expect(rejections(["dig"], "strict")).toEqual([[1, "fatal"]]);
  expect(rejections(["direction up", "move 2", "move 2"])).toEqual([[3, "fatal"]]);
  expect(rejections(["direction up", "move 9"])).toEqual([[2, "fatal"]]);
});

test("a run of `move 0` is one moment", () => {
  const { moments } = new Replay(world, "classic", [...Array(500).fill("move 0"), "move 1", "move 1"]);
  expect(moments.map(({ sent }) => sent)).toEqual([0, 500, 501, 502]);
});

test("a last step that overruns does not make the shift longer", () => {
  const hard = {
    ...smallWorld(() => 1),
    minerals: [{ name: "iron", colour: 1, value: 0, hardness: 50_000 }],
  };
  expect(new Replay(hard, "classic", ["move 1"]).duration).toBe(86_400);
});
