import { expect, test } from "vitest";
import { scenarioOf } from "../spec/mining/scenarios/scene.ts";
import { sandbox } from "./dev/testing/runner.ts";
import * as library from "./index.ts";

test("the exported names are a promise", () => {
  expect(Object.keys(library).sort()).toEqual([
    "InputError",
    "bricksModel",
    "check",
    "controllerModel",
    "dungeonArbitrary",
    "dungeons",
    "judgeBricks",
    "judgeController",
    "judgeRogue",
    "judgeWalk",
    "rogueModel",
    "scenarioArbitrary",
    "scenarios",
    "shapeArbitrary",
    "shapes",
  ]);
});

test("the models and judges take rows and scenarios", () => {
  expect(library.rogueModel(["@$#$"])).toBe(1);
  expect(library.bricksModel([".0", "00"])).toBe(".4\n44\n");
  const scenario = scenarioOf({ say: "dig", shift: 9 });
  const classic = library.controllerModel(scenario);
  expect(classic.statuses).toEqual(["9 0 100 100 2 2 down", "9 0 100 100 2 2 down"]);
  expect(library.judgeController(scenario, classic)).toBeUndefined();
  expect(library.judgeController(scenario, classic, "strict").rules[0]).toBe("mining.illegal-command");
});

test("check resolves to a report for a wrong program, and rejects when the run cannot be made", async () => {
  const options = { run: ["*/example-[12]"], shrinkRuns: 0, saveDir: sandbox().folder };
  expect(await library.check("rogue", { ...options, command: ["echo", "1"] })).toMatchObject({
    conforms: false,
    summary: { passed: 1, failed: 1 },
  });
  await expect(library.check("rogue", { command: ["./nowhere"] })).rejects.toThrow(library.InputError);
  await expect(library.check("rogue", { jobs: 0 })).rejects.toThrow(library.InputError);
  await expect(library.check("chess")).rejects.toThrow("no such target");
});
