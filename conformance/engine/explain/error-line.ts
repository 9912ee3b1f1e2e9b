/** From the surest sign of an error's own line to the weakest. */
const SIGNS = [
  /^(?:Uncaught |Exception in thread "[^"]*" )?[\w.$:]*(?:Error|Exception|StopIteration)\b/,
  /\(\w*(?:Error|Exception)\)$|^(?:panic|fatal error): | panicked at |^terminate called /,
  / at \S+ line \d+|\b(?:error|exception|assertion|overflow|fault|abort(?:ed)?|not found|fatal)\b/i,
];

/** These say where or what on one line, and the rest on the next. */
const CONTINUED = / panicked at .*:$|^terminate called /;

/** The line of a crash's stderr that names the error, in the forms that the common languages print. */
export function errorLine(stderr: string): string | undefined {
  const all = stderr.split(/\r?\n/);
  // Stack frames are indented, and a quoted line of source has a caret below it.
  const isOwn = (line: string, index: number): boolean =>
    /^\S/.test(line) && !/^\s*\^+\s*$/.test(all[index + 1] ?? "");
  for (const sign of SIGNS) {
    const shows = (line: string, index: number): boolean => isOwn(line, index) && sign.test(line);
    // Python ends with the error that ended the program. The others begin with it.
    const index = /^Traceback|^ {2}File "/m.test(stderr) ? all.findLastIndex(shows) : all.findIndex(shows);
    const line = all[index];
    if (line === undefined) continue;
    const whole = CONTINUED.test(line) ? `${line} ${all[index + 1]?.trim() ?? ""}` : line;
    return whole.trim().slice(0, 300);
  }
  return undefined;
}

/** An error line without the values that differ from input to input. */
export function withoutValues(line: string): string {
  return line
    .replace(/^Exception in thread "[^"]*" |^thread '[^']*' (\(\d+\) )?/, "")
    .replace(/^(\w*KeyError):.*/, "$1")
    .replace(/\(?-?\b(?:0x[\da-f]+|\d+(?:\.\d+)?)\b(?:, -?\d+)*\)?|(?<!\w)(['"`]).*?['"`]/gi, "_");
}
