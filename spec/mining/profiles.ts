import { type MiningRulebook, RULEBOOK } from "./rulebook.ts";
import { ERRORS, type Profile } from "./world.ts";

export const CLASSIC: MiningRulebook = RULEBOOK;

/** The three ways in which the challenge's prose differs from its controller. */
export const PROSE = {
  illegalCommands: { onIllegal: () => ({ error: ERRORS.malfunction }) },
  footprint: { reach: (radius) => radius, overhang: (radius) => radius },
  flatBattery: { isFlatAfterTurn: (battery) => battery <= 0 },
} as const satisfies Record<string, Partial<MiningRulebook>>;

export const STRICT: MiningRulebook = {
  ...CLASSIC,
  profile: "strict",
  ...PROSE.illegalCommands,
  ...PROSE.footprint,
  ...PROSE.flatBattery,
};

export const MINING_RULEBOOKS: Readonly<Record<Profile, MiningRulebook>> = {
  classic: CLASSIC,
  strict: STRICT,
};
