export const EXIT = { conforms: 0, fails: 1, cannotRun: 2, interrupted: 130 } as const;
