import fc from "fast-check";

// A fixed seed keeps the suite repeatable. FAST_CHECK_SEED and FAST_CHECK_RUNS widen the search.
fc.configureGlobal({
  seed: Number(process.env.FAST_CHECK_SEED ?? 1),
  numRuns: Number(process.env.FAST_CHECK_RUNS ?? 100),
});
