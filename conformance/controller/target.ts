import { encodePng } from "../../spec/formats/png.ts";
import { miningMisreadings } from "../../spec/mining/misreadings/index.ts";
import { MINING_RULEBOOKS } from "../../spec/mining/profiles.ts";
import { MINING_RULES } from "../../spec/mining/rules/index.ts";
import { rulesInScenario } from "../../spec/mining/scenarios/coverage.ts";
import { scenarioArbitrary, smallScenarios } from "../../spec/mining/scenarios/generate.ts";
import { judgeController } from "../../spec/mining/scenarios/judge.ts";
import type { Picture } from "../../spec/mining/scenarios/picture.ts";
import { type Observation, playScenario } from "../../spec/mining/scenarios/play.ts";
import { type Scenario, sizeOf, waitingTime } from "../../spec/mining/scenarios/scenario.ts";
import { shrinkScenario } from "../../spec/mining/scenarios/shrink.ts";
import type { Profile } from "../../spec/mining/world.ts";
import { readGolden } from "../cases/golden-file.ts";
import type { Files } from "../files/write.ts";
import { referenceCommand } from "../package.ts";
import { anchorCommand, checkCommand, shellLine } from "../process/command.ts";
import type { Target } from "../run/target.ts";
import { describeScenario, faultOf } from "./explain.ts";
import { observe, scenarioFiles } from "./observe.ts";
import { programOf } from "./program.ts";
import { puppetCommand, RECORDS } from "./puppet.ts";
import { liveObservation } from "./stored.ts";

/** The scenario's folder, with what a right controller leaves in it under `expected/`. */
function* caseFiles(scenario: Scenario, { statuses, lastMessage, results, images }: Observation): Files {
  yield* scenarioFiles(scenario);
  const usage = `# Usage: sh run.sh CONTROLLER...\n# Then compare the result line, the images and ${RECORDS.heard} with expected/.`;
  yield ["run.sh", `${usage}\nexec "$@" ${shellLine(puppetCommand(scenario))}\n`];
  yield [`expected/${RECORDS.heard}`, [...statuses, ...(lastMessage ? [lastMessage] : []), ""].join("\n")];
  yield ["expected/result.txt", `${results.join("\n")}\n`];
  for (const [name, image] of Object.entries(images))
    if (typeof image === "object") yield [`expected/${name}`, encodePng(image)];
}

export function controllerTarget(profile: Profile): Target<Scenario, Observation, Observation> {
  const rules = MINING_RULEBOOKS[profile];
  return {
    name: "controller",
    noun: "controller",
    rules: MINING_RULES,
    defaultTimeout: 10,
    fuzzing: {
      arbitrary: scenarioArbitrary(rules),
      checkRuns: 30,
      shrinkRuns: 150,
      smallest: () => smallScenarios(rules),
      rulesIn: (scenario) => rulesInScenario(scenario, rules),
      shrink: shrinkScenario,
    },
    imitations: miningMisreadings(profile).map(({ rule, summary, entries }) => {
      const misread = { ...rules, ...entries };
      return { rule, summary, answer: (scenario) => playScenario(scenario, misread).observation };
    }),
    cases: () =>
      readGolden<Scenario, Observation<Picture>>(`controller-${profile}`).map((stored) => ({
        ...stored,
        expected: liveObservation(stored.expected),
      })),
    expect: (scenario) => playScenario(scenario, rules).observation,
    connect(convention) {
      const given = convention.command?.length
        ? convention.command
        : referenceCommand("controller", "--profile", profile);
      checkCommand(given);
      const program = programOf(convention.command?.length ? anchorCommand(given) : given);
      return (launcher) => ({ run: (scenario, seconds) => observe(launcher, program, scenario, seconds) });
    },
    judge(scenario, expected, actual) {
      const departure = judgeController(scenario, rules, expected, actual);
      if (!departure) return undefined;
      const isAboutTime = /Move timeout|INITTIME|terminated/.test(
        departure.message + departure.expected + departure.actual,
      );
      return Object.assign(faultOf(scenario, departure, expected, actual), {
        timing: isAboutTime && waitingTime(scenario) > 0,
      });
    },
    size: sizeOf,
    describe: (scenario) => ({ input: describeScenario(scenario), data: scenario }),
    describeExpected: ({ results }) => results.join("\n"),
    restore: async (stored, source) => (await import("./scenario-schema.ts")).scenarioIn(stored, source),
    files: caseFiles,
    runsInFolder: true,
  };
}
