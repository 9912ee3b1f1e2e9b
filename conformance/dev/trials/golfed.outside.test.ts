import { expect, test } from "vitest";
import { CONVENTIONS, PROGRAMS, right, wrong } from "../testing/golfed.ts";
import { sandbox } from "../testing/runner.ts";

/** Few cases, unless `GOLFED_IN_FULL` asks for the whole suite. */
const FEW = {
  rogue: "--run */challenge/example-[1-6] --run rogue/map --shrink-runs 0",
  bricks: "--run bricks/shapes --shrink-runs 0",
};
const casesOf = (target) => (process.env.GOLFED_IN_FULL ? "--shrink-runs 0 --bail" : FEW[target]);

test.each(Object.entries(PROGRAMS))(
  "a .%s file saved on Windows is run or built, and its failure can be replayed",
  { timeout: 600_000 },
  async (extension, answer) => {
    const saved = (source) => `\uFEFF${source}\n`.replaceAll("\n", "\r\n");
    const [good, bad] = [`my answers/_right one.${extension}`, `my answers/it's wrong.${extension}`];
    const { report, leftovers, run } = sandbox({
      [good]: saved(right(answer)),
      [bad]: saved(wrong(answer)),
    });
    const bytes = Buffer.byteLength(saved(right(answer))) - 2;
    expect(await report(`check rogue ${casesOf("rogue")}`, [good])).toMatchObject({
      exitCode: 0,
      file: good,
      bytes,
    });

    const failed = await report(`check rogue ${casesOf("rogue")}`, [bad]);
    expect(failed.failures[0]).toMatchObject({ verdict: "wrong-answer" });
    expect(JSON.stringify(failed)).not.toMatch(/gridassay-\w{6}\b/);
    expect((await run("replay", [failed.failures[0].replay.split(" ")[2], bad])).exitCode).toBe(1);
    expect(leftovers().filter((name) => /^(\d+$|gridassay)/.test(name))).toEqual([]);
  },
);

test.each(CONVENTIONS)(
  "--detect on %s %s finds %s",
  { timeout: 600_000 },
  async (target, file, flags, answer) => {
    const { report, write } = sandbox();
    for (const [source, exitCode] of [
      [right(answer), 0],
      [wrong(answer), 1],
    ]) {
      write(file, source);
      const result = await report(`check ${target} ${file} --detect ${casesOf(target)}`);
      expect([result.notes[0], result.exitCode]).toEqual([`--detect found: ${flags}`, exitCode]);
      expect(result.bytes).toBe(Buffer.byteLength(source));
    }
  },
);
