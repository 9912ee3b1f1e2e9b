import { readBytes } from "../files/read.ts";
import { packagePath } from "../package.ts";
import type { Case } from "../run/target.ts";

export function goldenPath(name: string): string {
  return packagePath("golden", `${name}.json`);
}

/** One case to a line, so that a change to a case is a change to a line. */
export function goldenText(name: string, cases: readonly Case[]): string {
  const lines = cases.map(({ id, rules, input, expected }) => JSON.stringify({ id, rules, input, expected }));
  return `{"format":"gridassay-golden","formatVersion":1,"name":"${name}","cases":[\n${lines.join(",\n")}\n]}\n`;
}

export function readGolden<Input, Expected>(name: string): Case<Input, Expected>[] {
  return JSON.parse(readBytes(goldenPath(name)).toString()).cases;
}
