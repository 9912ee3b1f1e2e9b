import { type Config, isDirection } from "../world.ts";

interface Requirement {
  readonly wording: string;
  readonly holds: (value: unknown) => boolean;
}

const FILE_NAME: Requirement = {
  wording: "a file name",
  holds: (value) => typeof value === "string" && /^\P{Cc}+$/u.test(value),
};
const WHOLE: Requirement = { wording: "a whole number", holds: Number.isSafeInteger };
const SECONDS: Requirement = {
  wording: "a number of seconds, 0 or more",
  holds: (value) => Number.isFinite(value) && (value as number) >= 0,
};

const REQUIREMENTS: Readonly<Record<keyof Config, Requirement>> = {
  MINEIMAGE: FILE_NAME,
  MINERALFILE: FILE_NAME,
  EQUIPMENTFILE: FILE_NAME,
  START_X: WHOLE,
  START_Y: WHOLE,
  START_DIR: {
    wording: "left, right, up or down",
    holds: (value) => typeof value === "string" && isDirection(value),
  },
  ROBOTSIZE: {
    wording: "a whole number, 0 or more",
    holds: (value) => Number.isSafeInteger(value) && (value as number) >= 0,
  },
  ENDSHIFT: WHOLE,
  INITTIME: SECONDS,
  TIMELIMIT: SECONDS,
  ERRORFILE: FILE_NAME,
};

export const SETTING_NAMES = Object.keys(REQUIREMENTS) as readonly (keyof Config)[];

export function isSettingName(name: string): name is keyof Config {
  return Object.hasOwn(REQUIREMENTS, name);
}

/** What a setting must be ("a whole number"), if this value is not that. */
export function unmetRequirement(name: keyof Config, value: unknown): string | undefined {
  return REQUIREMENTS[name].holds(value) ? undefined : REQUIREMENTS[name].wording;
}
