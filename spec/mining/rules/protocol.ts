import fc from "fast-check";
import { FINAL_IMAGE, playScenario } from "../scenarios/play.ts";
import { filled, scenarioOf } from "../scenarios/scene.ts";
import { ERRORS } from "../world.ts";
import { example, forEveryScenario, type MiningRule, sameState, shiftAfter, solid } from "./example.ts";

const MALFUNCTION = "Error: Robot command malfunction at clock 1000";

/** How a shift is set up, and how the controller and the robot talk. */
export const PROTOCOL_RULES: readonly MiningRule[] = [
  {
    id: "mining.config",
    statement:
      "The controller obeys every value in cfg.py, and reads the image and the two tables that it names. A value " +
      "is a quoted string, a number, or arithmetic on numbers with Python 2's division; # starts a comment. Each " +
      "table starts with a header line. Of two rows for one colour or one item, the later holds. The robot's " +
      "radius r is ROBOTSIZE / 2, rounded down.",
    examples: [
      example(
        "own-start-values",
        { at: [3, 1], facing: "left", shift: 500, say: "" },
        { status: "500 0 100 100 3 1 left" },
      ),
      example(
        "even-size",
        { ...solid(1, 0), size: 4, at: [3, 3], say: "move 1" },
        { status: "999 5 99 100 3 4 down" },
      ),
      example(
        "later-mineral-row-holds",
        {
          rows: filled(7, 9, "x"),
          rocks: [
            ["x", 1, 5],
            ["x", 7, 0],
          ],
          say: "move 1",
        },
        { status: "999 7 99 100 2 3 down" },
      ),
    ],
    property: forEveryScenario((scenario, rules) => {
      const decoys = scenario.minerals.map((mineral) => ({ ...mineral, value: 99, hardness: 99 }));
      const doubled = { ...scenario, minerals: [...decoys, ...scenario.minerals] };
      return sameState(
        shiftAfter(scenario, rules, scenario.replies),
        shiftAfter(doubled, rules, scenario.replies),
      );
    }),
  },
  {
    id: "mining.launch",
    statement:
      "The robot is started with the controller's own arguments, followed by the names of the image, the mineral " +
      "table and the equipment table. Its stderr goes to ERRORFILE. The first status waits for INITTIME seconds.",
    examples: [
      example(
        "arguments-then-files",
        { habits: { arguments: ["--depth", "two words"] }, say: "" },
        { arguments: ["--depth", "two words", "testmine.png", "mineraldata.txt", "equipment.txt"] },
      ),
    ],
    property: (rules) =>
      fc.property(fc.array(fc.string()), fc.nat(9), (own, INITTIME) => {
        const scenario = scenarioOf({
          habits: { arguments: own },
          config: { INITTIME, MINEIMAGE: "a.png" },
          say: "",
        });
        const { observation } = playScenario(scenario, rules);
        return (
          `${observation.arguments}` === `${[...own, "a.png", "mineraldata.txt", "equipment.txt"]}` &&
          !observation.hasty
        );
      }),
  },
  {
    id: "mining.start",
    statement:
      "The robot starts with its centre at START_X, START_Y, facing START_DIR, with ENDSHIFT seconds on the " +
      "clock, no cargo, and battery and cutter at 100. It may touch or overhang an edge. Nothing is painted " +
      "until it takes a step.",
    examples: [
      example(
        "nothing-painted",
        { rows: filled(3, 3, "."), at: [1, 1], say: "" },
        { status: "1000 0 100 100 1 1 down", finalMine: ["...", "...", "..."] },
      ),
      example(
        "overhanging-a-corner",
        { size: 5, at: [0, 0], say: "" },
        { status: "1000 0 100 100 0 0 down" },
      ),
    ],
    property: forEveryScenario((scenario, rules) => {
      const { robot, mine, world } = shiftAfter(scenario, rules, []);
      const { START_X, START_Y, START_DIR, ENDSHIFT } = scenario.config;
      const untouched = mine.pixels.every((colour, index) => colour === world.mine.pixels[index]);
      return untouched && rules.status(robot) === `${ENDSHIFT} 0 100 100 ${START_X} ${START_Y} ${START_DIR}`;
    }),
  },
  {
    id: "mining.status",
    statement:
      "While the clock is above 0, the controller sends the line `clock cargo battery cutter x y direction` and " +
      "reads one line in reply. Battery and cutter lose their fractions, toward zero.",
    examples: [
      example("fractions-dropped", { ...solid(0, 1), say: "move 2" }, { status: "996 0 99 99 2 4 down" }),
      example(
        "just-below-zero",
        { items: [["battery", 0, 0.1]], say: "buy battery; direction up" },
        { status: "685 0 0 100 2 2 up" },
        "classic",
      ),
    ],
    property: forEveryScenario((scenario, rules) =>
      playScenario(scenario, rules).exchanges.every(({ status, turn }) => {
        const shown = Number(status.split(" ")[2]);
        const lost = Math.abs(turn?.before.battery ?? shown) - Math.abs(shown);
        return /^[1-9]\d* (-?\d+ ){5}[a-z]+$/.test(status) && lost >= 0 && lost < 1;
      }),
    ),
  },
  {
    id: "mining.reply-time",
    statement:
      "A reply that takes more than TIMELIMIT seconds is not obeyed, and is the error `Move timeout`.",
    examples: [
      example(
        "late",
        { config: { TIMELIMIT: 0.2 }, say: [{ send: "after", seconds: 0.95, line: "move 1" }] },
        { result: "Error: Move timeout at clock 1000" },
      ),
      example(
        "slow-but-in-time",
        { config: { TIMELIMIT: 5 }, say: [{ send: "after", seconds: 0.4, line: "move 1" }] },
        { status: "999 0 99 100 2 3 down" },
      ),
    ],
    property: (rules) =>
      fc.property(fc.array(fc.nat(9), { maxLength: 4 }), fc.nat(9), (waits, TIMELIMIT) => {
        const say = waits.map((seconds) => ({ send: "after", seconds, line: "move 0" }) as const);
        const { ending } = playScenario(scenarioOf({ config: { TIMELIMIT }, say }), rules);
        return (ending.error === ERRORS.late) === waits.some((seconds) => seconds > TIMELIMIT);
      }),
  },
  {
    id: "mining.command",
    statement:
      "A reply is split into words at white space. The first is the verb, in lower case: direction, move, buy or " +
      "snapshot. Words that the verb does not need are ignored.",
    examples: [
      example("spaces-and-tabs", { say: ["  move \t 2 \r"] }, { status: "998 0 99 100 2 4 down" }),
      example("extra-words", { say: "move 2 3 now" }, { status: "998 0 99 100 2 4 down" }),
    ],
    property: forEveryScenario((scenario, rules) => {
      const loose = scenario.replies.map((line) => ` ${`${line}`.replaceAll(" ", " \t ")}\r`);
      return sameState(shiftAfter(scenario, rules, scenario.replies), shiftAfter(scenario, rules, loose));
    }),
  },
  {
    id: "mining.illegal-command",
    statement:
      "A blank line, or the end of the robot's output, is the error `Robot command malfunction`. Bytes that are " +
      "not UTF-8, or a status that cannot be written, are `Robot comslink failed`. Any other line that is no " +
      "command (an unknown verb or item, a missing or bad argument) is ignored at no cost under classic, and is " +
      "`Robot command malfunction` under strict.",
    examples: [
      example("blank-line", { say: [""] }, { result: MALFUNCTION, lastMessage: "failed" }),
      example("end-of-output", { say: [{ send: "end-of-output" }] }, { result: MALFUNCTION }),
      example(
        "not-utf-8",
        { say: [{ send: "bytes", hex: "ff" }] },
        { result: "Error: Robot comslink failed at clock 1000" },
      ),
      example(
        "stdin-closed",
        { say: [{ send: "deaf", line: "move 1" }] },
        { result: "Error: Robot comslink failed at clock 999" },
      ),
      example(
        "unknown-verb-ignored",
        { say: "dig 3; move 1" },
        { status: "999 0 99 100 2 3 down" },
        "classic",
      ),
      example("unknown-verb-fatal", { say: "dig 3; move 1" }, { result: MALFUNCTION }, "strict"),
    ],
    property: (rules) =>
      fc.property(
        fc.constantFrom("dig", "move", "move -1", "move +1", "move 1.5", "buy drill", "direction"),
        (line) => {
          const scenario = scenarioOf({ say: "" });
          return (
            `${Object.values(shiftAfter(scenario, rules, [line]).robot)}` ===
            `${Object.values(shiftAfter(scenario, rules, []).robot)}`
          );
        },
      ),
  },
];

export const ENDING_RULES: readonly MiningRule[] = [
  {
    id: "mining.shift-end",
    statement:
      "The shift ends normally once the clock is 0 or less, also within a move. The step that overruns counts in full.",
    examples: [
      example("clock-exactly-zero", { ...solid(10, 0), shift: 2, say: "move 4" }, { result: "Score = 20" }),
      example(
        "one-second-left",
        { ...solid(10, 0), shift: 3, say: "move 2; move 2" },
        { status: "1 20 99 100 2 4 down", result: "Score = 30" },
      ),
      example("overrun-counts", { ...solid(10, 50), shift: 5, say: "move 3" }, { result: "Score = 10" }),
    ],
    property: forEveryScenario((scenario, rules) => {
      const turns = playScenario(scenario, rules).exchanges.flatMap(({ turn }) => turn ?? []);
      return turns.every((turn) => [turn, ...turn.steps].every(({ before }) => before.clock > 0));
    }),
  },
  {
    id: "mining.result",
    statement:
      "At the end the mine is saved as finalmine.png. After a normal end the controller prints `Score = <cargo>` " +
      "and sends `endshift`. After an error it prints `Error: <error> at clock <clock>` and no score, and sends " +
      "`failed`. The robot then has 0.3 s before it is terminated.",
    examples: [
      example(
        "score",
        { ...solid(7, 0), shift: 1, say: "move 1" },
        { result: "Score = 7", lastMessage: "endshift", images: [FINAL_IMAGE] },
      ),
      example(
        "no-score-after-an-error",
        { ...solid(7, 0), say: ["move 1", ""] },
        {
          result: "Error: Robot command malfunction at clock 999",
          lastMessage: "failed",
          images: [FINAL_IMAGE],
        },
      ),
    ],
    property: forEveryScenario((scenario, rules) => {
      const { results, lastMessage, images } = playScenario(scenario, rules).observation;
      const pattern = lastMessage === "endshift" ? /^Score = -?\d+$/ : /^Error: [A-Z][a-z ]+ at clock \d+$/;
      return FINAL_IMAGE in images && pattern.test(results.join("\n"));
    }),
  },
];
