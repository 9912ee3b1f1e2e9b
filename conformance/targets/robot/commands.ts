import { resolve } from "node:path";
import { InputError } from "../../../spec/formats/input-error.ts";
import { COLOURS, type MineOptions, PRICES } from "../../../spec/mining/mines/options.ts";
import { type Option, oneOf, SWITCH, TEXT, type ValueKind, wholeNumber } from "../../contract/option.ts";
import type { FileCommand } from "../../contract/target.ts";
import { readBytes } from "../../system/read.ts";
import { addFiles, writeAtomically } from "../../system/write.ts";

const VIEW: FileCommand = {
  usage: "view <trace>",
  description: "turn a recorded shift into a page that plays it, and an animated image",
  example: "gridassay view shift.json",
  options: {
    html: { flag: "--html <file>", help: "write the page here", kind: TEXT },
    gif: {
      flag: "--gif <file>",
      help: "write the animation here (default: both, beside the trace)",
      kind: TEXT,
    },
  },
  async run(path, flags: { html?: string; gif?: string }, pageOf) {
    const trace = (await import("../../../spec/mining/files/trace.ts")).parseTrace(readBytes(path), path);
    (await import("./view/trace-image.ts")).decodeMine(trace.image, `${path}, its image`);
    const stem = path.replace(/\.json$/i, "");
    const { html, gif } = (flags.html ?? flags.gif) ? flags : { html: `${stem}.html`, gif: `${stem}.gif` };
    if ([html, gif].some((file) => file && resolve(file) === resolve(path)))
      throw new InputError(path, "the output would overwrite the trace");
    if (html) writeAtomically(html, await pageOf(trace));
    if (gif) writeAtomically(gif, (await import("./view/animation.ts")).animateShift(trace));
    return `Wrote ${[html, gif].filter(Boolean).join(" and ")}.`;
  },
};

const shaping = (flag: string, help: string, kind: ValueKind): Option => ({
  flag,
  help,
  kind,
  conflicts: "standard",
});

const MINE: FileCommand = {
  usage: "mine <dir>",
  description: "generate a scenario for a robot: an image, the two tables and cfg.py",
  example: "gridassay mine pit --seed 7",
  options: {
    seed: shaping("--seed <n>", "decides the mine (default: 1)", wholeNumber(0, 2 ** 32 - 1)),
    width: shaping("--width <n>", "default: 540", wholeNumber(1)),
    height: shaping("--height <n>", "default: 1000", wholeNumber(1)),
    startX: shaping("--start-x <n>", "default: the middle", wholeNumber(0)),
    startY: shaping("--start-y <n>", "default: 28", wholeNumber(0)),
    shafts: shaping("--shafts <n>", "default: one for each 180 pixels of width", wholeNumber(0)),
    colours: shaping("--colours <kind>", "standard (default) or shuffled", oneOf(COLOURS)),
    prices: shaping("--prices <kind>", "standard (default) or varied", oneOf(PRICES)),
    shift: shaping("--shift <seconds>", "default: 86400", wholeNumber(1)),
    standard: { flag: "--standard <name>", help: "one of the six standard mines", kind: TEXT },
    force: { flag: "--force", help: "replace files that differ", kind: SWITCH },
  },
  async run(
    folder,
    { standard, force = false, ...shape }: Partial<MineOptions> & { standard?: string; force?: boolean },
  ) {
    const { STANDARD_MINES } = await import("../../../spec/mining/mines/standard-set.ts");
    const { generateWorld } = await import("../../../spec/mining/mines/generate.ts");
    const chosen = STANDARD_MINES.find(({ name }) => name === standard);
    const names = STANDARD_MINES.map(({ name }) => name).join(", ");
    if (standard !== undefined && !chosen)
      throw new InputError("--standard", `"${standard}" is none of ${names}`);
    const world = chosen?.world() ?? generateWorld({ seed: 1, ...shape });
    addFiles(folder, (await import("../../../spec/mining/files/folder.ts")).worldFiles(world), force);
    return `Wrote a mine of ${world.mine.width} x ${world.mine.height} to ${folder}. To play it there: gridassay-ref controller gridassay-ref robot --sample`;
  },
};

export const ROBOT_COMMANDS = [VIEW, MINE];
