import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decodePng, encodePng } from "../../spec/formats/png.ts";
import { worldFiles } from "../../spec/mining/files/folder.ts";
import { parseTrace } from "../../spec/mining/files/trace.ts";
import { folderWith, runReference } from "../testing/reference.ts";
import { ORE, smallWorld } from "./testing/worlds.ts";

/** Logs its arguments and all that it is sent, and replies with these lines. */
const robot = (...lines) => [
  "sh",
  "-c",
  `echo "$@" >&2; printf '${lines.join("\\n")}\\n'; while read -r line; do echo "$line" >&2; case $line in [ef]*) exit; esac; done`,
  "robot",
];
const read = (folder, name) => readFileSync(join(folder, name));
const control = (cwd, ...args) => runReference(["controller", ...args], { cwd });

test("a shift gives statuses, a log, snapshots, a final image, a trace and a score", async () => {
  const world = smallWorld({ ENDSHIFT: 20 });
  const cwd = folderWith(worldFiles(world));
  const commands = ["snapshot", "move 1", "direction up"];
  const outcome = await control(cwd, "--trace", "shift.json", ...robot(...commands), "--trace");
  expect(outcome).toEqual({ stdout: "Score = 30\n", stderr: "", status: 0 });
  expect(read(cwd, "robot.log").toString().split("\n")).toEqual([
    "--trace testmine.png mineraldata.txt equipment.txt",
    "20 0 100 100 4 2 down",
    "20 0 100 100 4 2 down",
    "13 30 99 99 4 3 down",
    "endshift",
    "",
  ]);
  const pixelAtRobot = (name) => decodePng(read(cwd, name), name).pixels[3 * 9 + 4];
  expect([pixelAtRobot("snap0001.png"), pixelAtRobot("finalmine.png")]).toEqual([ORE, 0xffa0a0]);
  expect(parseTrace(read(cwd, "shift.json"), "trace")).toMatchObject({
    config: world.config,
    image: read(cwd, "testmine.png").toString("base64"),
    commands,
    ending: { clock: -2, cargo: 30 },
  });
});

test("flags override cfg.py, and an error is a result", async () => {
  const cwd = folderWith(worldFiles(smallWorld()));
  const flags = "--profile=strict --start-x -1 --start-y 7 --start-dir up --end-shift 50 --error-file log --";
  const outcome = await control(cwd, ...flags.split(" "), ...robot("dance"));
  expect(outcome).toMatchObject({ stdout: "Error: Robot command malfunction at clock 50\n", status: 0 });
  expect(read(cwd, "log").toString()).toMatch(/\n50 0 100 100 -1 7 up\nfailed\n$/);
});

test("an image is enough: the robot gets the standard tables as files", async () => {
  const cwd = folderWith([["pit.png", encodePng(smallWorld().mine)]]);
  const flags = "--image pit.png --init-time 0 --time-limit 60".split(" ");
  await control(cwd, ...flags, "sh", "-c", 'read s; echo "$s" | cat - "$2" "$3" >&2', "robot");
  const log = read(cwd, "robot.log").toString();
  expect(log).toMatch(
    /^86400 0 100 100 270 28 down\n.*\ngem_ore4 \(255,0,0\) 500 21\n.*\nstd_cutter 200 100\n/s,
  );
});

test("an empty folder is offered a built-in mine, which overwrites nothing", async () => {
  const cwd = folderWith();
  const offer = await control(cwd, "true");
  expect([offer.status, readdirSync(cwd)]).toEqual([2, []]);
  const [, name] = /--mine NAME \((\w+)/.exec(offer.stderr);
  const args = ["--mine", name, "--end-shift", "0", "--init-time", "0", "true"];
  expect((await control(cwd, ...args)).stdout).toBe("Score = 0\n");
  writeFileSync(join(cwd, "equipment.txt"), "mine");
  expect((await control(cwd, ...args)).stderr).toContain(`equipment.txt: --mine ${name} would overwrite`);
  expect(read(cwd, "equipment.txt").toString()).toBe("mine");
});

test.each([
  ["", "no robot given"],
  ["--speed 2 true", "unknown option --speed"],
  ["--trace --profile strict true", "--trace needs a value"],
  ["--robot-size 2.5 true", '--robot-size must be a whole number, 0 or more, not "2.5"'],
  ["--minerals absent.txt true", "absent.txt: cannot read"],
  ["--trace absent/shift.json true", "absent/shift.json: cannot write"],
  ["--error-file ./cfg.py true", "./cfg.py: the shift would overwrite"],
  ["--image finalmine.png true", "finalmine.png: the shift would overwrite"],
  ["--image snap0002.png true", "snap0002.png: the shift would overwrite"],
  ["--trace robot.sh sh robot.sh", "robot.sh: the shift would overwrite"],
  ["no-such-robot", "no-such-robot: cannot start the robot: no such program"],
  ["./robot.sh", "it is not executable"],
])("controller %s is refused, and overwrites nothing", async (args, message) => {
  const image = encodePng(smallWorld().mine);
  const others = Object.entries({
    "finalmine.png": image,
    "snap0002.png": image,
    "robot.sh": "exit",
  });
  const files = [...worldFiles(smallWorld()), ...others];
  const cwd = folderWith(files);
  const { stdout, stderr, status } = await control(cwd, ...args.split(" ").filter(Boolean));
  expect(stderr).toContain(message);
  expect([stdout, status]).toEqual(["", 2]);
  for (const [name, content] of files) expect(read(cwd, name)).toEqual(Buffer.from(content));
});
