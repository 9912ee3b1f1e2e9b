import { SaxesParser } from "saxes";
import { Parser } from "tap-parser";
import { expect, test } from "vitest";
import { sandbox, shell } from "../dev/testing/runner.ts";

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
  expect(tags[1].attributes).toMatchObject({ tests: "4", failures: "1", skipped: "2" });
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

test("pretty shows a few failures out of hundreds, and colours only when asked", async () => {
  const { run, options } = sandbox();
  const check = () => run("check rogue --runs 0 --shrink-runs 20", shell("echo 1"));
  const plain = (await check()).stdout;
  expect(plain.split("\n").length).toBeLessThan(70);
  expect(plain).toMatch(/^\d{3} more failures not shown/m);
  expect(plain).toMatch(/input +expected +actual\n +@ +0 +1\n/);
  expect(plain).not.toContain("\x1b");

  const coloured = () => run("check rogue --run */example-1", shell("echo 1"));
  Object.assign(options.env, { FORCE_COLOR: "1", NO_COLOR: undefined });
  expect((await coloured()).stdout).toContain("\x1b[32mPASS");
  options.env.NO_COLOR = "1";
  expect((await coloured()).stdout).not.toContain("\x1b");
});
