import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bigDungeon, bigShape, TINY_DUNGEON } from "./grids.ts";
import { type Bench, type Command, REFERENCE } from "./measure.ts";
import { duration, megabytes, type Row } from "./table.ts";

const SIDE = 4096;
/** Even, like the full side, and with a tenth of its cells. */
const TENTH_SIDE = 1296;
const GRIDS = { rogue: bigDungeon, bricks: bigShape };

export function solverRows(bench: Bench, game: keyof typeof GRIDS): Row[] {
  const solving = (file: string, side: number): Command => {
    writeFileSync(join(bench.folder, file), GRIDS[game](side));
    return [...REFERENCE, game, file];
  };
  const [whole, tenth] = [solving("whole.txt", SIDE), solving("tenth.txt", TENTH_SIDE)];
  const peer = [...bench.compiled(game), "whole.txt"];
  const answer = bench.output(whole);
  if (answer === "" || answer !== bench.output(peer))
    throw new Error(`${game}: the C peer gives another answer`);

  const [wholeTime, peerTime, tenthTime] = bench.medianSeconds([whole, peer, tenth], 11);
  const [wholePeak, tenthPeak] = [bench.peakBytes(whole), bench.peakBytes(tenth)];
  const work = `\`gridassay-ref ${game}\`, ${SIDE} x ${SIDE}`;
  return [
    {
      work: `${work}: time`,
      ours: duration(wholeTime),
      peer: `C at \`-O2\`: ${duration(peerTime)}`,
      ratio: wholeTime / peerTime,
      target: ["at most", 2],
    },
    {
      work: `${work}: bytes a cell`,
      ours: megabytes(wholePeak),
      peer: `${(SIDE ** 2 / 1e6).toFixed(1)} million cells`,
      ratio: wholePeak / SIDE ** 2,
      target: ["at most", 12],
    },
    {
      work: `${work}: growth of time`,
      ours: duration(wholeTime),
      peer: `a tenth of the cells: ${duration(tenthTime)}`,
      ratio: wholeTime / tenthTime,
      target: ["at most", 10],
    },
    {
      work: `${work}: growth of memory`,
      ours: megabytes(wholePeak),
      peer: `a tenth of the cells: ${megabytes(tenthPeak)}`,
      ratio: wholePeak / tenthPeak,
      target: ["at most", 10],
    },
  ];
}

export function startUpRows(bench: Bench): Row[] {
  writeFileSync(join(bench.folder, "tiny.txt"), TINY_DUNGEON);
  const [ours, peer] = bench.medianSeconds(
    [
      [...REFERENCE, "rogue", "tiny.txt"],
      [process.execPath, "-e", "0"],
    ],
    41,
  );
  return [
    {
      work: "`gridassay-ref rogue`, a tiny input",
      ours: duration(ours),
      peer: `\`node -e 0\`: ${duration(peer)}`,
      ratio: ours / peer,
      target: ["at most", 1.5],
    },
  ];
}
