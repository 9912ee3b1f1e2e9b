import { type Misreading, misreadingsOf } from "../../rule.ts";
import type { MiningRulebook } from "../rulebook.ts";
import type { Robot } from "../state.ts";
import { ERRORS } from "../world.ts";

type Entries = Partial<MiningRulebook>;
const of = misreadingsOf<MiningRulebook>;

/** Mistakes in talking to the robot, and in ending. `right` is the profile that they spoil. */
export function protocolMisreadings(right: MiningRulebook): Misreading<MiningRulebook>[] {
  const showing = (change: (robot: Robot) => Partial<Robot>): Entries => ({
    status: (robot) => right.status({ ...robot, ...change(robot) }),
  });
  const levels = (round: (level: number) => number): Entries =>
    showing(({ battery, cutter }) => ({ battery: round(battery), cutter: round(cutter) }));
  const counting = (pattern: RegExp, count: (word: string) => number): Entries => ({
    isCount: (word) => pattern.test(word),
    count,
  });
  return [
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
      "ends a reply at a carriage return": { words: (line) => right.words(line.replace(/\r.*/s, "")) },
      "drops a byte-order mark": { words: (line) => right.words(line.replace(/^\ufeff/, "")) },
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
