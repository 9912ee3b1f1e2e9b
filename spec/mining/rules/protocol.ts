import fc from "fast-check";
import { COMMAND, ILLEGAL_COMMAND, REPLY_TIME, STATUS } from "../definitions/protocol.ts";
import { playScenario } from "../scenarios/play.ts";
import type { Reply } from "../scenarios/scenario.ts";
import { scenarioOf } from "../scenarios/scene.ts";
import type { Command } from "../state.ts";
import { ERRORS } from "../world.ts";
import { ROBOTS, tenths } from "./arbitraries.ts";
import { example, type MiningRule, solid } from "./example.ts";
import { same, turnFrom } from "./property.ts";

const MALFUNCTION = "Error: Robot command malfunction at clock 1000";

const LEGAL_LINES = fc.constantFrom("move 2", "direction left", "buy lamp", "snapshot");

/** Replies that are no command, each with the error that it is under both profiles, if any. */
const FAULTY_REPLIES: readonly (readonly [reply: Reply, error?: string])[] = [
  ["", ERRORS.malfunction],
  [" \t", ERRORS.malfunction],
  [{ send: "end-of-output" }, ERRORS.malfunction],
  [{ send: "bytes", hex: "ff" }, ERRORS.comslink],
  [{ send: "deaf", line: "move 0" }, ERRORS.comslink],
  [{ send: "bytes", hex: "c3a9" }],
  ...["dig", "move", "move -1", "move +1", "move 1.5", "buy drill", "direction"].map(
    (line) => [line] as const,
  ),
];

export const PROTOCOL_RULES: readonly MiningRule[] = [
  {
    ...STATUS,
    examples: [
      example("fractions-dropped", { ...solid(0, 1), say: "move 2" }, { status: "996 0 99 99 2 4 down" }),
      example(
        "just-below-zero",
        { items: [["battery", 0, 0.1]], say: "buy battery; direction up" },
        { status: "685 0 0 100 2 2 up" },
        "classic",
      ),
    ],
    property: (rules) =>
      fc.property(ROBOTS, fc.integer({ min: -30, max: 30 }), (given, turns) => {
        const robot = { ...given, battery: given.battery + turns / 5 };
        const wholePart = (level: number): number => level - (level % 1);
        const { clock, cargo, battery, cutter, x, y, direction } = robot;
        return (
          rules.status(robot) ===
          `${clock} ${cargo} ${wholePart(battery)} ${wholePart(cutter)} ${x} ${y} ${direction}`
        );
      }),
  },
  {
    ...REPLY_TIME,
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
      fc.property(fc.array(tenths(20), { maxLength: 4 }), tenths(20), (waits, TIMELIMIT) => {
        const say = waits.map((seconds) => ({ send: "after", seconds, line: "move 0" }) as const);
        const { ending } = playScenario(scenarioOf({ config: { TIMELIMIT }, say }), rules);
        return (ending.error === ERRORS.late) === waits.some((seconds) => seconds > TIMELIMIT);
      }),
  },
  {
    ...COMMAND,
    examples: [
      example("spaces-and-tabs", { say: ["  move \t 2 \r"] }, { status: "998 0 99 100 2 4 down" }),
      example("carriage-return-between-words", { say: ["move\r2"] }, { status: "998 0 99 100 2 4 down" }),
      example(
        "byte-order-mark-ignored",
        { say: ["\ufeffmove 2"] },
        { status: "1000 0 100 100 2 2 down" },
        "classic",
      ),
      example("byte-order-mark-fatal", { say: ["\ufeffmove 2"] }, { result: MALFUNCTION }, "strict"),
      example("extra-words", { say: "move 2 3 now" }, { status: "998 0 99 100 2 4 down" }),
    ],
    property: (rules) =>
      fc.property(LEGAL_LINES, fc.constantFrom(" ", "\t", "\r", " \t "), (line, gap) => {
        const read = (text: string): Command =>
          turnFrom({}, text, { items: [["lamp", 0, 1]] }, rules).command;
        const loose = [line.replace(" ", gap), gap + line, line + gap, `${line}${gap}7${gap}up`];
        const spoilt = [
          line.replace(/^./, (letter) => letter.toUpperCase()),
          line.replace(/^\w+/, "$&s"),
          `\ufeff${line}`,
        ];
        return (
          line.startsWith(read(line).verb) &&
          loose.every((text) => same(read(text), read(line))) &&
          spoilt.every((text) => read(text).verb === "illegal")
        );
      }),
  },
  {
    ...ILLEGAL_COMMAND,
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
      fc.property(fc.constantFrom(...FAULTY_REPLIES), fc.nat(3), ([reply, error], steps) => {
        const say = [`move ${steps}`, reply, "move 1", "move 1"];
        const { ending, observation } = playScenario(scenarioOf({ shift: steps + 2, say }), rules);
        const due = error ?? (rules.profile === "strict" ? ERRORS.malfunction : undefined);
        const [, before, after] = observation.statuses;
        return ending.error === due && after === (due ? undefined : before);
      }),
  },
];
