import type { Equipment, Mine, Mineral, Profile } from "../../spec/mining/world.ts";
import type { Status } from "./status.ts";

/** All that a robot knows before its first status: three files and two options. */
export interface Briefing {
  readonly mine: Mine;
  readonly minerals: readonly Mineral[];
  readonly equipment: readonly Equipment[];
  readonly profile: Profile;
  readonly robotSize: number;
}

/** The statuses seen so far, oldest first. The first gives the start, and the last the present. */
export type History = readonly [Status, ...Status[]];

export interface Order {
  /** The status that the plan foresees when this command falls due. */
  readonly due: Status;
  readonly command: string;
}

export interface Plan {
  readonly orders: readonly Order[];
  /** The cargo after the last order, less any ore that paid twice. */
  readonly score: number;
}

export type Planner = (briefing: Briefing, history: History) => Plan;
