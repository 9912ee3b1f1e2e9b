import { existsSync } from "node:fs";
import { InputError } from "../../../spec/formats/input-error.ts";
import { decodeText, quote } from "../../../spec/formats/text.ts";
import type { Report } from "../../contract/report.ts";
import { readBytes } from "../../system/read.ts";
import { checkWritable, writeAtomically } from "../../system/write.ts";

const HEADER = "# gridassay known-failing, format";

/** Reads a list of case ids, one to a line, with `#` comments. With no header it is taken for format 1. */
export function parseKnownFailing(
  bytes: Uint8Array,
  source: string,
  isCase: (id: string) => boolean,
): Set<string> {
  const ids = new Set<string>();
  for (const [index, line] of decodeText(bytes, source).split("\n").entries()) {
    const place = { line: index + 1 };
    const version = line.startsWith(HEADER) ? line.slice(HEADER.length).trim() : "1";
    if (version !== "1")
      throw new InputError(source, `this list has format ${version}, and this gridassay reads only 1`, place);
    const id = line.replace(/#.*/s, "").trim();
    if (id === "") continue;
    if (!isCase(id))
      throw new InputError(source, `${quote(id)} is not the id of a case of this target`, place);
    ids.add(id);
  }
  return ids;
}

export function readKnownFailing(path: string, isCase: (id: string) => boolean): Set<string> {
  return parseKnownFailing(readBytes(path), path, isCase);
}

/**
 * Reads the list at `path`, if there is one, and gives the function that renews it from a report. Entries for cases
 * that the run left out are kept.
 */
export function knownFailingWriter(path: string): (report: Report) => void {
  checkWritable(path);
  const ids = existsSync(path) ? readKnownFailing(path, (id) => /^\w+\/\S+$/.test(id)) : new Set<string>();
  return ({ cases }) => {
    for (const { id, status } of cases) {
      if (status === "failed" || status === "known") ids.add(id);
      else if (status !== "skipped") ids.delete(id);
    }
    writeAtomically(path, [`${HEADER} 1`, ...ids, ""].join("\n"));
  };
}
