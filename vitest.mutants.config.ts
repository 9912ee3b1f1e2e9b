import { defineConfig } from "vitest/config";

// Mutants face the golden cases alone, so that their score measures those cases and not the unit tests.
export default defineConfig({ test: { include: ["impl/golden.test.ts"], testTimeout: 120_000 } });
