import { type Misreading, misreadingsOf } from "../../rule.ts";
import { squareAround, startShift } from "../model.ts";
import { paintRobot } from "../paint.ts";
import type { MiningRulebook } from "../rulebook.ts";
import { STANDARD_CONFIG, STANDARD_EQUIPMENT, STANDARD_MINERALS } from "../standard.ts";
import type { Robot } from "../state.ts";
import { type Config, ERRORS } from "../world.ts";

type Entries = Partial<MiningRulebook>;
const of = misreadingsOf<MiningRulebook>;

const hardCoded = (...names: (keyof Config)[]): Entries => ({
  read: (world) => ({
    ...world,
    config: { ...world.config, ...Object.fromEntries(names.map((name) => [name, STANDARD_CONFIG[name]])) },
  }),
});

/** Mistakes in setting up, talking to the robot, and ending. `right` is the profile that they spoil. */
export function protocolMisreadings(right: MiningRulebook): Misreading<MiningRulebook>[] {
  const showing = (change: (robot: Robot) => Partial<Robot>): Entries => ({
    status: (robot) => right.status({ ...robot, ...change(robot) }),
  });
  const levels = (round: (level: number) => number): Entries =>
    showing(({ battery, cutter }) => ({ battery: round(battery), cutter: round(cutter) }));
  const starting = (change: (config: Config) => Partial<Robot>): Entries => ({
    start: (config) => ({ ...right.start(config), ...change(config) }),
  });
  const launching = (change: (config: Config) => object): Entries => ({
    launch: (config) => ({ ...right.launch(config), ...change(config) }),
  });
  const counting = (pattern: RegExp, count: (word: string) => number): Entries => ({
    isCount: (word) => pattern.test(word),
    count,
  });
  return [
    ...of("mining.config", {
      "always uses a robot of size 11": hardCoded("ROBOTSIZE"),
      "always starts facing down": hardCoded("START_DIR"),
      "always plays 24 hours": hardCoded("ENDSHIFT"),
      "always logs to robot.log": hardCoded("ERRORFILE"),
      "always allows 0.1 s for a reply": hardCoded("TIMELIMIT"),
      "uses the standard minerals, not the table's": {
        read: (world) => ({ ...world, minerals: STANDARD_MINERALS }),
      },
      "uses the standard equipment, not the table's": {
        read: (world) => ({ ...world, equipment: STANDARD_EQUIPMENT }),
      },
      "lets the first of two rows for a colour hold": {
        read: (world) => ({ ...world, minerals: world.minerals.toReversed() }),
      },
      "lets the first of two rows for an item hold": {
        read: (world) => ({ ...world, equipment: world.equipment.toReversed() }),
      },
      "skips the first row of the mineral table": {
        read: (world) => ({ ...world, minerals: world.minerals.slice(1) }),
      },
      "skips the first row of the equipment table": {
        read: (world) => ({ ...world, equipment: world.equipment.slice(1) }),
      },
      "skips the last row of the mineral table": {
        read: (world) => ({ ...world, minerals: world.minerals.slice(0, -1) }),
      },
      "skips the last row of the equipment table": {
        read: (world) => ({ ...world, equipment: world.equipment.slice(0, -1) }),
      },
      "skips the first row of both tables": {
        read: (world) => ({
          ...world,
          minerals: world.minerals.slice(1),
          equipment: world.equipment.slice(1),
        }),
      },
      "skips the last row of both tables": {
        read: (world) => ({
          ...world,
          minerals: world.minerals.slice(0, -1),
          equipment: world.equipment.slice(0, -1),
        }),
      },
      "swaps the columns of value and hardness": {
        read: (world) => ({
          ...world,
          minerals: world.minerals.map((row) => ({ ...row, value: row.hardness, hardness: row.value })),
        }),
      },
      "drops the sign of a negative value": {
        read: (world) => ({
          ...world,
          minerals: world.minerals.map((row) => ({ ...row, value: Math.abs(row.value) })),
        }),
      },
      "reads an item's initial value as an integer": {
        read: (world) => ({
          ...world,
          equipment: world.equipment.map((row) => ({ ...row, initial: Math.trunc(row.initial) })),
        }),
      },
      "takes (ROBOTSIZE - 1) / 2 for the radius": { radius: (config) => (config.ROBOTSIZE - 1) >> 1 },
      "rounds the radius up": { radius: (config) => Math.ceil(config.ROBOTSIZE / 2) },
    }),
    ...of("mining.launch", {
      "passes the equipment table before the mineral table": launching((c) => ({
        files: [c.MINEIMAGE, c.EQUIPMENTFILE, c.MINERALFILE],
      })),
      "passes no file names to the robot": launching(() => ({ files: [] })),
      "does not keep the robot's stderr": launching(() => ({ logFile: "" })),
      "does not wait for INITTIME": launching(() => ({ delay: 0 })),
      "waits only the whole seconds of INITTIME": launching((config) => ({
        delay: Math.trunc(config.INITTIME),
      })),
    }),
    ...of("mining.start", {
      "swaps START_X and START_Y": starting((config) => ({ x: config.START_Y, y: config.START_X })),
      "starts the clock one second short": starting((config) => ({ clock: config.ENDSHIFT - 1 })),
      "paints the robot before its first step": {
        read(world) {
          const shift = startShift(world, right);
          paintRobot(shift.mine, squareAround(shift, shift.robot));
          return { ...world, mine: shift.mine };
        },
      },
      "starts with a cutter that is not 100": starting(() => ({ cutter: 1 })),
      "starts with the battery's 5,600 steps for its level": starting(() => ({ battery: 5600 })),
      "takes the start for the robot's top left corner": starting((config) => ({
        x: config.START_X + right.radius(config),
        y: config.START_Y + right.radius(config),
      })),
    }),
    ...of("mining.status", {
      "rounds battery and cutter to the nearest": levels(Math.round),
      "rounds the battery to the nearest": showing(({ battery }) => ({ battery: Math.round(battery) })),
      "rounds the cutter to the nearest": showing(({ cutter }) => ({ cutter: Math.round(cutter) })),
      "rounds battery and cutter up": levels(Math.ceil),
      ...(!right.isFlatAfterTurn(0) && {
        "rounds a negative battery down, not toward zero": levels(Math.floor),
        "shows a negative battery as 0": levels((level) => Math.max(0, level)),
      }),
      "shows no level above 100": levels((level) => Math.min(100, level)),
      "shows a negative cargo as unsigned": showing(({ cargo }) => ({
        cargo: cargo < 0 ? cargo >>> 0 : cargo,
      })),
      "swaps battery and cutter in the status": showing(({ battery, cutter }) => ({
        battery: cutter,
        cutter: battery,
      })),
      "swaps x and y in the status": showing(({ x, y }) => ({ x: y, y: x })),
      "sends battery and cutter with decimals, as in the challenge's example": {
        status: (r) =>
          [r.clock, r.cargo, r.battery.toFixed(2), r.cutter.toFixed(2), r.x, r.y, r.direction].join(" "),
      },
    }),
    ...of("mining.reply-time", {
      "never times a reply": { isLate: () => false },
      "times all replies together": {
        isLate: (waits, config) => waits.reduce((a, b) => a + b, 0) > config.TIMELIMIT,
      },
      "times a reply in whole seconds": {
        isLate: (waits, config) => Math.trunc(waits.at(-1) ?? 0) > config.TIMELIMIT,
      },
      "times only the first reply": { isLate: (waits, config) => (waits[0] ?? 0) > config.TIMELIMIT },
      "does not time the first reply": {
        isLate: (waits, config) => waits.length > 1 && right.isLate(waits, config),
      },
    }),
    ...of("mining.command", {
      "splits a reply at single spaces only": {
        words: (line) => (line.trim() === "" ? [] : line.trim().split(" ")),
      },
      "does not skip white space before the verb": {
        words: (line) => (/^\s+\S/.test(line) ? ["?"] : right.words(line)),
      },
      "keeps a carriage return in the last word": { words: (line) => line.split(/[ \t]+/).filter(Boolean) },
      "accepts verbs in capitals": {
        words: (line) => right.words(line).map((word, n) => (n === 0 ? word.toLowerCase() : word)),
      },
      "turns the whole reply into lower case": { words: (line) => right.words(line.toLowerCase()) },
      "refuses a command with extra words": {
        words: (line) => (right.words(line).length > 2 ? ["?"] : right.words(line)),
      },
      "takes the last word for the argument": {
        words: (line) => right.words(line).filter((_, n, all) => n === 0 || n === all.length - 1),
      },
      "matches a verb by its beginning": {
        words: (line) => right.words(line.replace(/^(move|direction|buy|snapshot)\S*/, "$1")),
      },
    }),
    ...of("mining.illegal-command", {
      "ignores a blank line": { onBlank: () => undefined },
      ...(!right.onIllegal() && {
        "takes a line of spaces for an unknown verb": {
          words: (line) => (/^\s+$/.test(line) ? ["?"] : right.words(line)),
        },
      }),
      "calls the end of output a comslink failure": { onEndOfOutput: () => ({ error: ERRORS.comslink }) },
      "calls a status that cannot be written a malfunction": {
        onBrokenLink: () => ({ error: ERRORS.malfunction }),
      },
      "lets bytes that are not UTF-8 through": { decode: (bytes) => new TextDecoder().decode(bytes) },
      "refuses bytes that are not ASCII": {
        decode: (bytes) => (bytes.some((byte) => byte > 127) ? undefined : right.decode(bytes)),
      },
      "obeys a move with a plus sign": counting(/^\+?\d+$/, Number),
      "obeys a negative move as a positive one": counting(/^[+-]?\d+$/, (word) => Math.abs(Number(word))),
      "obeys the leading digits of a bad count": counting(/^\d/, (word) => Number.parseInt(word, 10)),
      "takes a move with no count for move 1": counting(/^\d*$/, (word) => Number(word || 1)),
    }),
    ...of("mining.shift-end", {
      "plays on at clock 0": { isOver: (clock) => clock < 0, stopsMove: (clock) => clock < 0 },
      "takes one more step of a move at clock 0": { stopsMove: (clock) => clock < 0 },
      "ends with one second left": { isOver: (clock) => clock <= 1, stopsMove: (clock) => clock <= 1 },
      "finishes a move after the shift is over": { stopsMove: () => false },
    }),
    ...of("mining.result", {
      "prints a score after an error, as the prose says": { result: (robot) => right.result(robot, {}) },
      "leaves the clock out of an error": {
        result: (robot, ending) => right.result(robot, ending).replace(/ at clock.*/, ""),
      },
      "never scores below 0": {
        result: (robot, ending) => right.result({ ...robot, cargo: Math.max(0, robot.cargo) }, ending),
      },
      "sends endshift after an error": { lastMessage: () => "endshift" },
      "sends no last message": { lastMessage: () => undefined },
      "saves no image after an error": { savesImage: ({ error }) => !error },
      "terminates the robot at once": { grace: 0 },
      "never terminates the robot": { grace: Number.POSITIVE_INFINITY },
    }),
  ];
}
