import { readFileSync, statSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute } from "node:path";

/** A controller as it is started in a case's folder. */
export interface Program {
  readonly command: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** What has to be put in the folder first. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

const IMPORTS_CONFIG = /^[ \t]*(from[ \t]+cfg[ \t]+import|import[ \t]+([\w. \t]+,[ \t]*)*cfg\b)/m;

function importsConfig(word: string): boolean {
  if (!word.endsWith(".py") || !isAbsolute(word)) return false;
  const isFile = statSync(word, { throwIfNoEntry: false })?.isFile() ?? false;
  return isFile && IMPORTS_CONFIG.test(readFileSync(word, "latin1"));
}

/**
 * Python looks for `cfg` beside the script, not in the working directory. In the challenge the two are one folder,
 * so a script that imports it runs as a copy in the case's folder, and finds its other modules by `PYTHONPATH`.
 */
export function programOf(command: readonly string[]): Program {
  const script = command.find(importsConfig);
  if (script === undefined) return { command, files: new Map() };
  const path = [dirname(script), process.env.PYTHONPATH].filter(Boolean).join(delimiter);
  const copy = basename(script);
  return {
    command: command.map((word) => (word === script ? `./${copy}` : word)),
    env: { PYTHONPATH: path },
    files: new Map([[copy, readFileSync(script)]]),
  };
}
