/** The value as JSON can hold it. What is no number, text or grid becomes words, and so a wrong answer. */
export function plain(value: unknown, longest: number, depth = 0): unknown {
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "symbol" || value === Infinity || value === -Infinity) return String(value);
  if (Object(value) !== value) return value;
  const object = value as Iterable<unknown>;
  if (object instanceof String || object instanceof Number) return object.valueOf();
  if (Buffer.isBuffer(object)) return object.toString("latin1");
  if (depth > 3 || !(Symbol.iterator in object) || object instanceof Set || object instanceof Map)
    return Object.prototype.toString.call(object);
  const items: unknown[] = [];
  for (const item of object) if (items.push(plain(item, longest, depth + 1)) >= longest) break;
  return items;
}

/** The error's own line, with the first lines of its stack that are in the user's code. */
export function describeError(error: unknown, isUsers: (frame: string) => boolean): string {
  if (!(error instanceof Error)) return typeof error === "object" ? `${plain(error, 10)}` : String(error);
  const lines = `${error.stack}`.split("\n");
  const isFrame = (line: string): boolean => /^\s+at /.test(line);
  const head = lines.filter((line) => !isFrame(line)).join("\n");
  const frames = lines.filter((line) => isFrame(line) && isUsers(line)).slice(0, 6);
  return [head.includes(error.message) ? head : `${error}`, ...frames].join("\n");
}
