import { expect, test } from "vitest";
import { worldFiles } from "../../../spec/mining/files/folder.ts";
import { worldOf } from "../../../spec/mining/scenarios/scenario.ts";
import { filled, scenarioOf } from "../../../spec/mining/scenarios/scene.ts";
import { referenceCommand, sandbox, shell } from "../../dev/testing/runner.ts";

/** A robot of size 1 stands at (4, 4) in ore worth 500 a pixel. Only the slow robot's time limit is tight. */
function pit(TIMELIMIT = 60) {
  const scene = {
    at: [4, 4],
    rows: [...filled(9, 11, "4"), "sssssssss"],
    shift: 200,
    config: { TIMELIMIT },
    say: "",
  };
  return sandbox(
    Object.fromEntries(
      [...worldFiles(worldOf(scenarioOf(scene)))].map(([name, content]) => [`pit/${name}`, content]),
    ),
  );
}

/** Sends these commands, and then turns until the shift is over. */
const script = (...commands) =>
  `for c in ${commands.map((command) => `"${command}"`).join(" ")}; do read -r s; echo "$c"; done; while read -r s; do echo direction up; done`;

const CHECK = "check robot --mines pit";

test("a legal robot passes, with its score", async () => {
  const { exitCode, summary, shifts } = await pit().report(CHECK, shell(script("move 3")));
  expect([exitCode, summary.passed]).toEqual([0, 3]);
  expect(shifts).toMatchObject([{ mine: "pit", score: 1500, paidAgain: 0, fairScore: 1500, purchases: [] }]);
});

test.each([
  ["robot.bounds", "wrong-answer", script("move 99")],
  ["robot.legal-commands", "protocol-error", script("dig 1")],
  ["robot.score", "crash", "read -r s; echo oops >&2"],
  [
    "robot.reproducible",
    "wrong-answer",
    `echo >>"$HOME_DIR/runs"; ${script('move $(wc -l <"$HOME_DIR/runs")')}`,
  ],
  ["robot.any-mine", "wrong-answer", `n=0; grep -q '255,0,0) *500' "$2" && n=2; ${script("move $n")}`],
])("a robot that breaks %s is told so", async (rule, verdict, source) => {
  const { report, folder, leftovers } = pit();
  const { exitCode, diagnosis, failures } = await report(CHECK, shell(`HOME_DIR=${folder}; ${source}`));
  expect([exitCode, diagnosis[0].rule, failures[0].verdict]).toEqual([1, rule, verdict]);
  expect(leftovers()).toEqual([]);
});

test("a slow robot fails, and its failure replays", async () => {
  const { report } = pit(0.1);
  const slow = shell("read -r s; sleep 5");
  const { failures } = await report(`${CHECK} --bail`, slow);
  expect(failures).toMatchObject([{ verdict: "timeout", rules: ["robot.reply-time"] }]);
  expect((await report(`replay ${failures[0].replay.split(" ")[2]}`, slow)).failures[0].verdict).toBe(
    "timeout",
  );
});

test("a robot that farms a line of ore is shown up, and ranked by its fair score", async () => {
  const { run, write, read } = pit();
  const lap = ["direction up", "move 1", "direction down", "move 1"];
  // The farmer is paid three times for the pixel at (4, 2), and for nothing else: its own paint lies below.
  const programs = {
    farmer: shell(script(...lap, ...lap, ...lap)).slice(1),
    miner: shell(script("move 2")).slice(1),
  };
  write("robots.json", JSON.stringify(programs));
  const { stdout } = await run(
    "compare robot robots.json --run robot/mine --reporter json=out.json --mines pit",
  );
  expect(JSON.parse(read("out.json")).programs).toMatchObject([
    { name: "miner", shifts: [{ score: 1000, fairScore: 1000 }] },
    { name: "farmer", shifts: [{ score: 1500, paidAgain: 1000, fairScore: 500 }] },
  ]);
  expect(stdout).toMatch(/farmer +pass +2 +500 +1,000/);
});

test("the sample robot passes in a generated mine", async () => {
  const { run, report, write, read } = sandbox();
  await run("mine pit --seed 3 --width 120 --height 160 --shift 3000");
  write("pit/cfg.py", `${read("pit/cfg.py")}INITTIME = 0\nTIMELIMIT = 60\n`);
  const { exitCode, shifts } = await report(`${CHECK} --`, referenceCommand("robot", "--sample"));
  expect(exitCode).toBe(0);
  expect(shifts[0].fairScore).toBeGreaterThan(0);
});
