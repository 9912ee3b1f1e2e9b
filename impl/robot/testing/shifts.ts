import { generateWorld } from "../../../spec/mining/mines/generate.ts";
import { STANDARD_CONFIG, STANDARD_EQUIPMENT, STANDARD_MINERALS } from "../../../spec/mining/standard.ts";
import type { Config, Profile, World } from "../../../spec/mining/world.ts";
import { auditShift } from "../../../spec/robot/audit.ts";
import { Referee } from "../bench/referee.ts";
import type { Briefing, Planner } from "../briefing.ts";
import { Pilot } from "../pilot.ts";
import { parseStatus, type Status } from "../status.ts";

/** May change the game before a status is sent. */
type Meddler = (referee: Referee, turn: number) => void;

export function smallWorld(seed: number, config: Partial<Config> = {}): World {
  const world = generateWorld({ seed, width: 100, height: 140, shift: 12_000 });
  return { ...world, config: { ...world.config, ...config } };
}

export function paintedWorld(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => number,
  config: Partial<Config>,
): World {
  const pixels = Uint32Array.from({ length: width * height }, (_, at) =>
    colourAt(at % width, Math.floor(at / width)),
  );
  return {
    config: { ...STANDARD_CONFIG, ENDSHIFT: 12_000, ...config },
    minerals: STANDARD_MINERALS,
    equipment: STANDARD_EQUIPMENT,
    mine: { width, height, pixels },
  };
}

export function briefingOf({ mine, minerals, equipment, config }: World, profile: Profile): Briefing {
  return { mine, minerals, equipment, profile, robotSize: config.ROBOTSIZE };
}

export function statusOf({ shift }: Referee): Status {
  return parseStatus(shift.rules.status(shift.robot)) as Status;
}

/** A whole shift on the rule model. */
export function playShift(
  world: World,
  profile: Profile,
  answer: (status: Status) => string,
  meddle?: Meddler,
) {
  const referee = new Referee(world, profile);
  const commands: string[] = [];
  while (!referee.shift.ending) {
    meddle?.(referee, commands.length);
    commands.push(answer(statusOf(referee)));
    referee.obey(commands.at(-1) as string);
  }
  const { robot, ending } = referee.shift;
  const { paidAgain } = auditShift(world, profile, { commands });
  return {
    score: robot.cargo,
    fairScore: robot.cargo - paidAgain,
    error: ending?.error,
    paidTwice: referee.paidTwice,
    commands,
  };
}

/** Plays a planner through the pilot. `promises` has the score of each plan that was made. */
export function playPlanner(world: World, profile: Profile, planner: Planner, meddle?: Meddler) {
  const pilot = new Pilot();
  const promises: number[] = [];
  const answer = (status: Status): string => {
    const command = pilot.steer(status);
    if (command !== undefined) return command;
    const plan = planner(briefingOf(world, profile), pilot.history);
    promises.push(plan.score);
    pilot.adopt(plan);
    return pilot.steer(status) as string;
  };
  return { ...playShift(world, profile, answer, meddle), promises };
}
