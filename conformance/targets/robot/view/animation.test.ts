import omggif from "omggif";
import { expect, test } from "vitest";
import { BODY_COLOUR, rgb } from "../../../../spec/mining/world.ts";
import { played, ROUND_TRIP, smallWorld } from "../../../dev/testing/shifts.ts";
import { animateShift } from "./animation.ts";

function watch(world, commands) {
  const gif = new omggif.GifReader(animateShift({ world, profile: "classic", commands }));
  const screen = new Uint8Array(4 * gif.width * gif.height);
  const shown = () =>
    Uint32Array.from(world.mine.pixels, (_, pixel) => rgb(...screen.subarray(4 * pixel, 4 * pixel + 3)));
  gif.decodeAndBlitFrameRGBA(0, screen);
  const first = shown();
  for (let frame = 1; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, screen);
  return { first, last: shown(), frames: gif.numFrames() };
}

test("the animation runs from the untouched mine to the final one", () => {
  const world = smallWorld();
  const { first, last, frames } = watch(world, ROUND_TRIP);
  expect(first).toEqual(world.mine.pixels);
  expect(last).toEqual(played(world, ROUND_TRIP).mine.pixels);
  expect(frames).toBeGreaterThan(20);
});

test.each([
  ["never moves", []],
  ["digs into the edge", ["direction right", "move 99"]],
])("a robot that %s is animated", (_, commands) => {
  const world = smallWorld();
  expect(watch(world, commands).last).toEqual(played(world, commands).mine.pixels);
});

test("with more colours than a GIF holds, the paint stays exact and the rest is near", () => {
  const world = smallWorld((index) => rgb(100, 100 + (index % 20), 100 + (Math.floor(index / 20) % 20)));
  const due = played(world, ["move 9"]).mine.pixels;
  const { last } = watch(world, ["move 9"]);
  expect(last.indexOf(BODY_COLOUR)).toBe(due.indexOf(BODY_COLOUR));
  expect(last).not.toEqual(due);
  expect(last.every((colour, pixel) => Math.abs((colour & 255) - (due[pixel] & 255)) < 10)).toBe(true);
});

test("a mine too wide for a GIF is refused by name", () => {
  const world = { ...smallWorld(), mine: { width: 65_536, height: 1, pixels: new Uint32Array(65_536) } };
  expect(() => animateShift({ world, profile: "classic", commands: [] })).toThrow(
    "a side of more than 65535 pixels",
  );
});
