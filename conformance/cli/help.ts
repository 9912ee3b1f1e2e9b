export const DESCRIPTION =
  "Tests programs for the rogue, bricks and mining challenges, and names the rule that they break.";

/** What each command's `--help` ends with. */
export const EXAMPLES: Readonly<Record<string, readonly string[]>> = {
  gridassay: ["gridassay check rogue -- python3 solver.py"],
  check: [
    "gridassay check rogue -- python3 solver.py",
    "gridassay check controller --profile strict -- ./controller",
  ],
  fuzz: ["gridassay fuzz bricks --time 60 -- ./solver"],
  compare: ["gridassay compare rogue programs.json --reporter html=class.html"],
  replay: ["gridassay replay .gridassay/rogue-3f2a9c41d07b.json -- python3 solver.py"],
  merge: ["gridassay merge shard-*.json --reporter junit=report.xml"],
  rules: ["gridassay rules rogue.wake"],
  golden: ["gridassay golden --check"],
  export: ["gridassay export bricks cases"],
};
