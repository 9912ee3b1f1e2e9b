const IS_FORCED_PORTABLE = Boolean(process.env.GRIDASSAY_PORTABLE);

export const IS_WINDOWS: boolean = process.platform === "win32";
export const HAS_PROC: boolean = process.platform === "linux" && !IS_FORCED_PORTABLE;
export const HAS_SHELL: boolean = !IS_WINDOWS && !IS_FORCED_PORTABLE;
