import { readFileSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { packagePath } from "../system/package.ts";
import { sandbox } from "./testing/runner.ts";
import { rogueSource } from "./testing/solvers.ts";

const INSTALLING = { timeout: 600_000 };

async function installed(source, files = {}, ...others) {
  const { options } = sandbox({ "package.json": '{"type": "module"}', ...files });
  const run = (...words) => execa(words[0], words.slice(1), { ...options, reject: true });
  await run("npm", "install", source, ...others);
  expect(
    (await run("npx", "gridassay", "check", "rogue", "--run", "rogue/challenge", "--reporter", "html=r.html"))
      .stdout,
  ).toContain("11 passed");
  return run;
}

test("the packed package runs, and serves the manual's vitest file, with types", INSTALLING, async () => {
  const { folder } = sandbox();
  await execa("npm", ["pack", "--pack-destination", folder], { cwd: packagePath() });
  const { name, version, devDependencies } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(packagePath("docs", "ci.md"), "utf8"));
  const files = {
    "solver.test.ts": example,
    "solver.js": `${rogueSource()}\nexport { gold as solve };`,
    "solver.py": "solve = lambda text: 1",
    "typed.ts":
      'import { check, type Report } from "gridassay";\nexport const report: Report = await check("rogue");\n',
  };
  const tools = ["vitest", "typescript"].map((tool) => `${tool}@${devDependencies[tool]}`);
  const run = await installed(`${folder}/${name}-${version}.tgz`, files, ...tools);
  await run("npx", "vitest", "run");
  await run("npx", "tsc", "--noEmit", "--strict", "--module", "nodenext", "typed.ts");
  await run("npx", "gridassay", "check", "rogue", "--run", "*/example-1", "--function", "solver.py:solve");
  await run("npx", "gridassay", "golden", "--check");
});

test("the last commit installs from a git URL, and runs", INSTALLING, async () => {
  await installed(`git+file://${packagePath()}`);
});
