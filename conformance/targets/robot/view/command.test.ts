import { linkSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decodePng } from "../../../../spec/formats/png.ts";
import { sandbox } from "../../../dev/testing/runner.ts";
import { played, smallWorld, traceOf } from "../../../dev/testing/shifts.ts";
import { view } from "./command.ts";

/** Three steps down through ore, three pixels wide and worth 10 each, use up this shift. */
const WORLD = { ...smallWorld(() => 1), minerals: [{ name: "ore", colour: 1, value: 10, hardness: 0 }] };
WORLD.config.ENDSHIFT = 3;
const TRACE = traceOf(WORLD, ["move 3"]);

function viewing(stored = TRACE, files = {}) {
  const box = sandbox({ "shift.json": JSON.stringify(stored), ...files });
  const at = (name) => join(box.folder, name);
  const run = (options) =>
    view(
      at("shift.json"),
      Object.fromEntries(Object.entries(options).map(([flag, name]) => [flag, at(name)])),
      async (content) => JSON.stringify(content),
    );
  return { ...box, at, run };
}

test("an answer has the title, the code, the final map and the animation", async () => {
  const code = 'print("move 3")  # ```';
  const { run, read, at } = viewing(TRACE, { "tunnel_terror.py": `${code}\n` });
  await run({ answer: "post", source: "tunnel_terror.py" });
  const text = read("post/answer.md");
  expect(text).toMatch(/^# Python 3, tunnel\\_terror, 90\n/);
  expect(text).toContain(`\`\`\`\`\n${code}\n\`\`\`\`\n`);
  expect(text.match(/(?<=\]\().*(?=\))/g)).toEqual(["answer.png", "answer.gif"]);
  expect(decodePng(readFileSync(at("post/answer.png")), "").pixels).toEqual(
    played(WORLD, ["move 3"]).mine.pixels,
  );
  expect(read("post/answer.gif")).toMatch(/^GIF89a/);
});

test("the score shown is the one that the commands earn, not the one in the file", async () => {
  const { run, read } = viewing({ ...TRACE, ending: { clock: 0, cargo: 9_999_999 } });
  await run({ html: "page.html" });
  expect(JSON.parse(read("page.html")).shift).toMatchObject({ score: 90, trace: { ending: { cargo: 90 } } });
});

test.each([
  [TRACE, { answer: "post" }, /needs both --answer DIR and --source FILE/],
  [traceOf(WORLD, [""]), { answer: "post", source: "shift.json" }, /no score .* "Robot command malfunction"/],
  [{ format: "gridassay-failure", formatVersion: 1, target: "rogue" }, {}, /only a robot's failure/],
  [
    { format: "gridassay-failure", formatVersion: 1, target: "robot", profile: "classic" },
    {},
    /holds no commands/,
  ],
])("refusal %# says why", async (stored, options, message) => {
  await expect(viewing(stored).run(options)).rejects.toThrow(message);
});

test.each([
  [{ html: "shift.json" }],
  [{ gif: "soft" }],
  [{ gif: "hard" }],
  [{ html: "here/shift.json" }],
  [{ html: "out", gif: "out" }],
  [{ html: "out", gif: "dangling" }],
  [{ html: "out", gif: "here/out" }],
  [{ gif: "answer.gif", answer: "here", source: "robot.py" }],
  [{ html: "robot.py", answer: "here", source: "robot.py" }],
])("%j would overwrite a file in use, so nothing is written", async (options) => {
  const { run, read, at, folder } = viewing(TRACE, { "robot.py": "code" });
  linkSync(at("shift.json"), at("hard"));
  for (const [link, target] of Object.entries({ soft: "shift.json", here: ".", dangling: "out" }))
    symlinkSync(target, at(link));
  const before = readdirSync(folder);
  await expect(run(options)).rejects.toMatchObject({ name: "InputError" });
  expect([readdirSync(folder), read("shift.json"), read("robot.py")]).toEqual([
    before,
    JSON.stringify(TRACE),
    "code",
  ]);
});
