import type { Point } from "../../grid.ts";
import type { Violation } from "../../rule.ts";
import type { Turn } from "../model.ts";
import type { MiningRulebook } from "../rulebook.ts";
import { colourText, ERRORS, type Mine } from "../world.ts";
import { rulesBehindEnding, rulesBehindStatus } from "./blame.ts";
import { FINAL_IMAGE, type Observation, type Playback, playScenario } from "./play.ts";
import { type Scenario, waitingTime } from "./scenario.ts";

/** The first point at which a controller parts from the rules. */
export interface Departure extends Violation {
  readonly expected: string;
  readonly actual: string;
  /** How many replies the puppet had sent by then. */
  readonly replies: number;
  /** The turn whose arithmetic explains what was expected. */
  readonly turn?: Turn;
  readonly image?: string;
  readonly pixel?: Point;
  /** It turns on a wait that the scenario makes on purpose, so a loaded machine could be to blame. */
  readonly timing: boolean;
}

interface Trial {
  readonly scenario: Scenario;
  readonly expected: Observation;
  readonly actual: Observation;
  /** The model's own account, which is needed only to explain a departure. */
  readonly playback: () => Playback;
}

type Finding = Omit<Departure, "replies" | "timing"> & Partial<Departure>;

const NOTHING = "(nothing)";
const FIELDS = ["clock", "cargo", "battery", "cutter", "x", "y", "direction"];

function reportsLateReply(result: string | undefined): boolean {
  return result?.includes(ERRORS.late) ?? false;
}

function aboutTime(finding: Finding | undefined): Finding | undefined {
  return finding && { ...finding, timing: true };
}

function differing(
  rules: string[],
  message: string,
  expected?: string,
  actual?: string,
): Finding | undefined {
  if (expected === actual) return undefined;
  return { rules, message, expected: expected ?? NOTHING, actual: actual ?? NOTHING };
}

function checkLaunch({ expected, actual }: Trial): Finding | undefined {
  const message = actual.arguments
    ? "The robot was started with the wrong arguments."
    : "The robot was never started.";
  const finding = differing(
    ["launch", "config"],
    message,
    JSON.stringify(expected.arguments),
    JSON.stringify(actual.arguments),
  );
  return finding && { ...finding, replies: 0 };
}

function checkStatuses({ scenario, expected, actual, playback }: Trial): Finding | undefined {
  let index = 0;
  while (index < expected.statuses.length && expected.statuses[index] === actual.statuses[index]) index++;
  const [due, sent] = [expected.statuses[index], actual.statuses[index]];
  if (due === sent) return undefined;
  const exchange = playback().exchanges[index - 1];
  const when = index === 0 ? "at the start" : `after command ${index}`;
  const place = { replies: index, turn: exchange?.turn };
  if (due === undefined || sent === undefined) {
    const ended = ({ results, lastMessage }: Observation): string => results[0] ?? lastMessage ?? NOTHING;
    const rules = rulesBehindEnding(playback(), exchange, actual.results[0]);
    const message = `The shift should ${due ? "go on" : "end"} ${when}, but ${due ? "no" : "another"} status came.`;
    const timing = reportsLateReply((due === undefined ? expected : actual).results[0]);
    return {
      ...place,
      rules,
      message,
      timing,
      expected: due ?? ended(expected),
      actual: sent ?? ended(actual),
    };
  }
  if (!/^(-?\d+ ){6}[a-z]+$/.test(sent)) {
    const rules = index > 0 ? ["status"] : ["status", "config", "start"];
    return {
      ...place,
      rules,
      message: `The status ${when} is not six integers and a direction.`,
      expected: due,
      actual: sent,
    };
  }
  const [right, wrong] = [due.split(" "), sent.split(" ")];
  const fields = FIELDS.filter((_, field) => right[field] !== wrong[field]);
  const first = FIELDS.indexOf(fields[0] ?? "");
  const message = `In the status ${when}, ${fields[0]} should be ${right[first]}, not ${wrong[first]}.`;
  return {
    ...place,
    rules: rulesBehindStatus(scenario, exchange, fields),
    message,
    expected: due,
    actual: sent,
  };
}

function checkResult({ expected, actual, playback }: Trial): Finding | undefined {
  const [due = "", printed] = [expected.results[0], actual.results.join("\n") || undefined];
  if (due === printed) return undefined;
  const exchange = playback().exchanges.at(-1);
  const wellFormed = /^(Score = -?\d+|Error: .+ at clock -?\d+)$/.test(printed ?? "");
  const behind = rulesBehindEnding(playback(), exchange, printed);
  const rules = wellFormed ? [...behind.slice(0, 1), "result", ...behind.slice(1)] : ["result"];
  const message = printed
    ? "The result line is wrong."
    : "No line on stdout starts with `Score = ` or `Error: `.";
  const timing = reportsLateReply(due) || reportsLateReply(printed);
  return { rules, message, timing, expected: due, actual: printed ?? NOTHING, turn: exchange?.turn };
}

function checkLastMessage({ expected, actual }: Trial): Finding | undefined {
  if (reportsLateReply(expected.results[0])) return undefined;
  return differing(
    ["result"],
    "The robot's last message is wrong.",
    expected.lastMessage,
    actual.lastMessage,
  );
}

function compareImage(
  name: string,
  due: Mine | string | undefined,
  found: Mine | string | undefined,
): Finding | undefined {
  const owner = name === FINAL_IMAGE ? "result" : "snapshot";
  const sizeOf = (image: typeof due): string | undefined =>
    typeof image === "object" ? `an image of ${image.width} x ${image.height}` : image;
  if (typeof due !== "object" || typeof found !== "object" || sizeOf(due) !== sizeOf(found)) {
    const fault =
      found === undefined ? "was not written" : due ? "is not the mine's image" : "should not exist";
    return differing([owner], `${name} ${fault}.`, sizeOf(due), sizeOf(found));
  }
  const index = due.pixels.findIndex((colour, at) => colour !== found.pixels[at]);
  if (index < 0) return undefined;
  const pixel = { x: index % due.width, y: Math.floor(index / due.width) };
  return {
    rules: name === FINAL_IMAGE ? ["trail", owner] : [owner, "trail"],
    message: `In ${name}, the pixel at x ${pixel.x}, y ${pixel.y} has the wrong colour.`,
    expected: colourText(due.pixels[index] ?? 0),
    actual: colourText(found.pixels[index] ?? 0),
    image: name,
    pixel,
  };
}

function checkImages({ expected, actual, playback }: Trial): Finding | undefined {
  for (const name of new Set([FINAL_IMAGE, ...Object.keys(expected.images), ...Object.keys(actual.images)])) {
    const finding = compareImage(name, expected.images[name], actual.images[name]);
    if (!finding) continue;
    if (finding.image !== FINAL_IMAGE) return finding;
    const turns = playback().exchanges.flatMap(({ turn }) => turn ?? []);
    const stalled = turns.at(-1)?.steps.at(-1)?.stalled ? ["battery-end"] : [];
    const unmoved = turns.every(({ steps }) => steps.length === 0) ? ["start"] : [];
    const cutShort = turns.at(-1)?.steps.length && (turns.at(-1)?.after.clock ?? 1) <= 0 ? ["shift-end"] : [];
    return { ...finding, rules: [...stalled, ...unmoved, ...cutShort, ...finding.rules] };
  }
  return undefined;
}

function checkManners({ scenario, expected, actual }: Trial): Finding | undefined {
  const { ERRORFILE, INITTIME } = scenario.config;
  const waited = ({ hasty }: Observation): string => `${hasty ? "less than" : "at least"} ${INITTIME} s`;
  return (
    differing(
      ["launch", "config"],
      `${ERRORFILE} should hold the robot's stderr.`,
      expected.log,
      actual.log,
    ) ??
    aboutTime(
      differing(
        ["launch", "config"],
        "The first status came before INITTIME was up.",
        waited(expected),
        waited(actual),
      ),
    ) ??
    aboutTime(
      differing(
        ["result"],
        "The robot should be terminated 0.3 s after its last message.",
        expected.termination,
        actual.termination,
      ),
    )
  );
}

const CHECKS = [checkLaunch, checkStatuses, checkResult, checkLastMessage, checkImages, checkManners];

/** Compares what a controller did with what it should have done, in the order that things happen. */
export function judgeController(
  scenario: Scenario,
  rules: MiningRulebook,
  expected: Observation,
  actual: Observation,
): Departure | undefined {
  let played: Playback | undefined;
  const playback = (): Playback => {
    played ??= playScenario(scenario, rules);
    return played;
  };
  for (const check of CHECKS) {
    const finding = check({ scenario, expected, actual, playback });
    if (!finding) continue;
    const suspects = [...new Set(finding.rules)].map((rule) => `mining.${rule}`);
    const timing = finding.timing === true && waitingTime(scenario) > 0;
    return { replies: expected.statuses.length, ...finding, rules: suspects, timing };
  }
  return undefined;
}
