import { defineConfig } from "vitest/config";

const FOLDERS = "{spec,impl,conformance}";
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // Most tests wait on child processes, so every core gets a worker.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...patience,
          name: "unit",
          include: [`${FOLDERS}/**/*.test.ts`],
          exclude: ["**/*.{browser,outside}.test.ts"],
          setupFiles: ["spec/testing/seed.ts"],
        },
      },
      { test: { ...patience, name: "browser", include: [`${FOLDERS}/**/*.browser.test.ts`] } },
      { test: { ...patience, name: "outside", include: [`${FOLDERS}/**/*.outside.test.ts`] } },
    ],
  },
});
