import { existsSync } from "node:fs";
import { InputError } from "../../spec/formats/input-error.ts";
import { quote } from "../../spec/formats/text.ts";
import { worldFiles } from "../../spec/mining/files/folder.ts";
import { STANDARD_MINES } from "../../spec/mining/mines/standard-set.ts";
import { readInput } from "../read-file.ts";

export const MINE_NAMES = STANDARD_MINES.map(({ name }) => name).join(", ");

/** The files of a built-in scenario that the working directory lacks. It must hold no other version of any. */
export function missingFilesOf(name: string): Map<string, string | Uint8Array> {
  const mine = STANDARD_MINES.find((candidate) => candidate.name === name);
  if (!mine) throw new InputError("--mine", `there is no mine ${quote(name)}; the mines are ${MINE_NAMES}`);
  const missing = new Map<string, string | Uint8Array>();
  for (const [path, content] of worldFiles(mine.world())) {
    if (!existsSync(path)) missing.set(path, content);
    else if (!readInput(path).equals(Buffer.from(content))) {
      throw new InputError(path, `--mine ${name} would overwrite this file; use an empty folder`);
    }
  }
  return missing;
}
