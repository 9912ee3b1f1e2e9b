export const DESCRIPTION =
  "Tests programs for the rogue, bricks and mining challenges, and names the rule that they break.";

/** What each command's `--help` shows first. */
export const EXAMPLES: Readonly<Record<string, readonly string[]>> = {
  gridassay: ["gridassay check rogue solver.py"],
  check: [
    "gridassay check rogue solver.py",
    "gridassay check bricks golfed.js --detect",
    "gridassay check controller --profile strict -- ./controller",
  ],
  fuzz: ["gridassay fuzz bricks solver.c --time 60"],
  compare: ["gridassay compare rogue submissions --reporter csv=marks.csv --feedback pages"],
  replay: ["gridassay replay .gridassay/rogue-3f2a9c41d07b.json solver.py"],
  merge: ["gridassay merge shard-*.json --reporter junit=report.xml"],
  rules: ["gridassay rules rogue.wake"],
  golden: ["gridassay golden --check"],
  export: ["gridassay export bricks cases"],
};
