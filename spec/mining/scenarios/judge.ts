import type { RuleId } from "../../rule-ids.ts";
import type { MiningRulebook } from "../rulebook.ts";
import { ERRORS } from "../world.ts";
import { rulesBehindEnding, rulesBehindStatus } from "./blame.ts";
import { withRulesOfFiles } from "./blame-files.ts";
import { type Comparison, type Departure, differing, type Mismatch, NOTHING } from "./departure.ts";
import { checkImages } from "./judge-images.ts";
import { type Observation, type Playback, playScenario } from "./play.ts";
import { type Scenario, waitingTime } from "./scenario.ts";

export type { Departure };

const FIELDS = ["clock", "cargo", "battery", "cutter", "x", "y", "direction"];

function reportsLateReply(result: string | undefined): boolean {
  return result?.includes(ERRORS.late) ?? false;
}

function aboutTime(mismatch: Mismatch | undefined): Mismatch | undefined {
  return mismatch && { ...mismatch, timing: true };
}

function checkLaunch({ expected, actual }: Comparison): Mismatch | undefined {
  const message = actual.arguments
    ? "The robot was started with the wrong arguments."
    : "The robot was never started.";
  const mismatch = differing(
    ["mining.launch", "mining.config"],
    message,
    JSON.stringify(expected.arguments),
    JSON.stringify(actual.arguments),
  );
  return mismatch && { ...mismatch, replies: 0 };
}

function checkStatuses({ scenario, expected, actual, playback }: Comparison): Mismatch | undefined {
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
  if (!/^((0|-?[1-9]\d*) ){6}[a-z]+$/.test(sent)) {
    const rules: RuleId[] =
      index > 0 ? ["mining.status"] : ["mining.status", "mining.config", "mining.start"];
    return {
      ...place,
      rules,
      message: `The status ${when} is not six plain integers and a direction.`,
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

function checkResult({ expected, actual, playback }: Comparison): Mismatch | undefined {
  const [due = "", printed] = [expected.results[0], actual.results.join("\n") || undefined];
  if (due === printed) return undefined;
  const exchange = playback().exchanges.at(-1);
  const wellFormed = /^(Score = -?\d+|Error: .+ at clock -?\d+)$/.test(printed ?? "");
  const behind = rulesBehindEnding(playback(), exchange, printed);
  // The right error at the wrong clock was found rightly, and reported wrongly.
  const isSameError = due.startsWith("Error") && due.split(" at clock")[0] === printed?.split(" at clock")[0];
  const rules: RuleId[] = wellFormed
    ? behind.toSpliced(isSameError ? 0 : 1, 0, "mining.result")
    : ["mining.result"];
  const message = printed
    ? "The result line is wrong."
    : "No line on stdout starts with `Score = ` or `Error: `.";
  const timing = reportsLateReply(due) || reportsLateReply(printed);
  return { rules, message, timing, expected: due, actual: printed ?? NOTHING, turn: exchange?.turn };
}

function checkLastMessage({ expected, actual }: Comparison): Mismatch | undefined {
  if (reportsLateReply(expected.results[0])) return undefined;
  return differing(
    ["mining.result"],
    "The robot's last message is wrong.",
    expected.lastMessage,
    actual.lastMessage,
  );
}

function checkLog({ scenario, expected, actual }: Comparison): Mismatch | undefined {
  const message = `${scenario.config.ERRORFILE} should hold the robot's stderr.`;
  return differing(["mining.launch", "mining.config"], message, expected.log, actual.log);
}

function checkInitTime({ scenario, expected, actual }: Comparison): Mismatch | undefined {
  const waited = ({ hasty, tardy }: Observation): string =>
    `${hasty ? "less than" : tardy ? "much more than" : "at least"} ${scenario.config.INITTIME} s`;
  const message = `The first status came ${actual.hasty ? "before" : "long after"} INITTIME was up.`;
  return aboutTime(differing(["mining.launch", "mining.config"], message, waited(expected), waited(actual)));
}

function checkTermination({ expected, actual }: Comparison): Mismatch | undefined {
  const message = "The robot should be terminated 0.3 s after its last message.";
  return aboutTime(differing(["mining.result"], message, expected.termination, actual.termination));
}

const CHECKS = [
  checkLaunch,
  checkStatuses,
  checkResult,
  checkLastMessage,
  checkImages,
  checkLog,
  checkInitTime,
  checkTermination,
];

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
  const comparison = { scenario, expected, actual, playback };
  for (const check of CHECKS) {
    const mismatch = check(comparison);
    if (!mismatch) continue;
    const { replies = expected.statuses.length } = mismatch;
    const timing = mismatch.timing === true && waitingTime(scenario) > 0;
    return { ...mismatch, replies, rules: withRulesOfFiles(comparison, replies, mismatch.rules), timing };
  }
  return undefined;
}
