// These programs have been seen, so they measure nothing. They keep the cases and the explanations from getting worse.
import { expect, test } from "vitest";
import { packagePath } from "../../system/package.ts";
import { readBatch } from "./batch.ts";
import { checkProgram } from "./catching.ts";
import { scoreReport } from "./explaining.ts";

/** Every nth wrong program in C or C++, which are the quickest. */
const sampleOf = (target, nth) =>
  readBatch(packagePath("conformance", "dev", "trials", "batches", "1", target))
    .filter(({ bugs, source }) => bugs.length > 0 && /\.c(pp)?$/.test(source))
    .filter((_, index) => index % nth === 0);

const FLOORS = { first: 0.75, own: 0.6, named: 0.8, matches: 1 };

test("a fixed sample of wrong programs is caught, and explained", { timeout: 900_000 }, async () => {
  const scores = [];
  for (const program of [...sampleOf("rogue", 2), ...sampleOf("bricks", 2), ...sampleOf("controller", 6)]) {
    const report = await checkProgram(program);
    expect(report.conforms, program.name).toBe(false);
    scores.push(await scoreReport(program, report));
  }
  const account = scores.flatMap(({ lines }) => lines).join("\n");
  for (const [measure, floor] of Object.entries(FLOORS)) {
    const outcomes = scores.flatMap((score) => score[measure]);
    expect(
      outcomes.filter(Boolean).length / outcomes.length,
      `${measure}\n${account}`,
    ).toBeGreaterThanOrEqual(floor);
  }
});
