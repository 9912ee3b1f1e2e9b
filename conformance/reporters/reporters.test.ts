import { SaxesParser } from "saxes";
import { Parser } from "tap-parser";
import { expect, test } from "vitest";
import { TIMING } from "../contract/report.ts";
import { painter } from "../contract/text/layout.ts";
import { sandbox, shell } from "../dev/testing/runner.ts";
import { emptyReport } from "../engine/report/assemble.ts";
import { loadTarget } from "../targets/index.ts";
import { pretty } from "./pretty.ts";

const HOSTILE = String.raw`printf ']]></failure>&\033[31m\000\357\277\276\n  ...\nok 99\nBail out!\n'`;

/** Example 1 passes, 2 fails with hostile output, 3 is skipped and 5 is known to fail. */
async function reports() {
  const box = sandbox({ "known.txt": "rogue/challenge/example-5\n" });
  const flags = "--run */example-[1235] --skip */example-3 --known-failing known.txt --shrink-runs 0";
  const result = await box.run(
    `check rogue ${flags} --reporter junit=out/r.xml --reporter tap=r.tap`,
    shell(`grep -q g && ${HOSTILE} || echo 1`),
  );
  return { ...box, ...result };
}

test("real parsers accept the JUnit and the TAP report, whatever the program prints", async () => {
  const { read, stdout } = await reports();
  const tags = [];
  const xml = new SaxesParser();
  xml.on("opentag", (tag) => tags.push(tag));
  xml.write(read("out/r.xml")).close();
  expect(Object.keys(tags[0].attributes)).toEqual(["name", "tests", "failures", "errors", "time"]);
  expect(tags[1].attributes).toMatchObject({ tests: "4", failures: "1", skipped: "2" });
  expect(tags[2].attributes.time).toMatch(/^\d+\.\d{3}$/);
  expect(read("out/r.xml")).toMatch(
    /<failure [^>]*>unexplained: .*smallest example: rogue\/challenge\/example-2/,
  );
  expect(
    ["testcase", "failure", "skipped"].map((name) => tags.filter((tag) => tag.name === name).length),
  ).toEqual([4, 1, 2]);

  const [, results] = Parser.parse(read("r.tap"), { strict: true }).find(([event]) => event === "complete");
  expect(results).toMatchObject({
    ok: false,
    count: 4,
    skip: 1,
    todo: 1,
    bailout: false,
    failures: { length: 1 },
  });
  expect(results.failures[0].diag).toMatchObject({
    input: "@....\n...g$\n.....\n",
    actual: expect.stringContaining("Bail out!"),
  });

  expect(stdout).toContain("1 passed, 1 failed, 1 skipped, 1 known to fail");
  expect(stdout).not.toMatch(/[^\P{C}\n]/u);
});

test("pretty shows a few problems for hundreds of failures, and colours only when asked", async () => {
  const { run, options } = sandbox();
  const check = () => run("check rogue --runs 0 --skip */large/* --shrink-runs 0", shell("echo 1"));
  const plain = (await check()).stdout;
  expect(plain.split("\n").length).toBeLessThan(90);
  expect(plain).toMatch(/^Slowest pass: \d+\.\d\d s, in rogue\//m);
  expect(plain).toMatch(/input +expected +actual\n +@ +0 +1\n/);
  expect(plain).not.toContain("\x1b");

  const coloured = () => run("check rogue --runs 0 --run */example-1", shell("echo 1"));
  Object.assign(options.env, { FORCE_COLOR: "1", NO_COLOR: undefined });
  expect((await coloured()).stdout).toContain("\x1b[32mPASS");
  options.env.NO_COLOR = "1";
  expect((await coloured()).stdout).not.toContain("\x1b");
});

test("the terminal warns of a pass that came near the time limit", async () => {
  const target = await loadTarget("rogue");
  const cases = [{ id: "rogue/a", status: "passed" }];
  const shown = (seconds) =>
    pretty(
      { ...emptyReport(target, {}), cases, [TIMING]: { limit: 10, cases: new Map([["rogue/a", seconds]]) } },
      target,
      painter(false),
    );
  expect(shown(6)).toContain("Slowest pass: 6.00 s, in rogue/a.\nThat is near the limit of 10 s");
  expect(shown(4)).not.toContain("near the limit");
});
