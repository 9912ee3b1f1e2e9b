import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import which from "which";
import { InputError } from "../../spec/formats/input-error.ts";

const INTERPRETERS = /^(python[\d.]*|pypy3?|node|ruby|perl|php|lua[\d.]*|sh|bash|tclsh)$/;

function onPath(program: string): string | undefined {
  return which.sync(program, { nothrow: true }) ?? undefined;
}

function locate(program: string): string | undefined {
  return program.includes("/") && existsSync(program) ? program : onPath(program);
}

function firstLine(path: string): string {
  try {
    const descriptor = openSync(path, "r");
    const head = Buffer.alloc(256);
    const length = readSync(descriptor, head);
    closeSync(descriptor);
    return head.toString("utf8", 0, length).split("\n")[0] ?? "";
  } catch {
    // A program can be executable without being readable.
    return "";
  }
}

function faultOfShebang(line: string): string | undefined {
  if (line.startsWith("\uFEFF#!")) return "a byte-order mark stands before its #! line; save it without one";
  if (!line.startsWith("#!")) return undefined;
  if (line.endsWith("\r")) return "its #! line ends with CRLF (Windows line ends); save it with LF";
  const [first = "", second = "-"] = line.slice(2).trim().split(/\s+/);
  const interpreter = basename(first) === "env" && !/^-|=/.test(second) ? second : first;
  return locate(interpreter) ? undefined : `its #! line names ${interpreter}, which was not found`;
}

/** Refuses a command that cannot start, with the cause. The system gives the same ENOENT for most of these. */
export function checkCommand([program = "", script = "-"]: readonly string[]): void {
  if (program === "") throw new InputError("COMMAND", "the program's name is empty");
  const path = locate(program);
  if (path === undefined) {
    const here = existsSync(program) ? `; for the file in this folder, write ./${program}` : "";
    const unsplit = /\s/.test(program) ? "; give the program and its arguments as separate words" : "";
    throw new InputError(
      program,
      `${program.includes("/") ? "no such program" : "not found on PATH"}${here || unsplit}`,
    );
  }
  if (statSync(path).isDirectory()) throw new InputError(program, "this is a folder, not a program");
  if (!onPath(path)) {
    throw new InputError(
      program,
      `not executable; run chmod +x ${program}, or put its interpreter before it`,
    );
  }
  const fault = faultOfShebang(firstLine(path));
  if (fault) throw new InputError(program, fault);
  if (INTERPRETERS.test(basename(program)) && /^[^-].*\.\w+$/.test(script) && !existsSync(script)) {
    throw new InputError(script, "no such file");
  }
}

function anchored(word: string): string {
  if (word === "" || !existsSync(word)) return word;
  // A bare word such as `build` may be a subcommand that happens to be a folder's name too.
  return /[./]/.test(word) || statSync(word).isFile() ? resolve(word) : word;
}

/** The command with its relative paths made absolute, so that it can start in another folder. */
export function anchorCommand([program = "", ...words]: readonly string[]): string[] {
  const rest = words.map((word, index) => {
    if (words[index - 1] === "-m") return word;
    const [, flag = "", value = word] = /^(--?[\w-]+=)(.*)$/s.exec(word) ?? [];
    return flag + anchored(value);
  });
  return [program.includes("/") ? resolve(program) : resolve(locate(program) ?? program), ...rest];
}

/** The words as one line that a shell splits back into the same words. */
export function shellLine(words: readonly string[]): string {
  const quoted = (word: string): string => {
    if (/^[\w@%+=:,./-]+$/.test(word)) return word;
    if (!/\p{C}/u.test(word)) return `'${word.replaceAll("'", `'\\''`)}'`;
    // Control characters would act on the terminal that shows the line, so printf makes them from octal.
    const octal = (text: string): string =>
      [...Buffer.from(text)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
    return `"$(printf '${word.replace(/^-|['%\\\p{C}]/gu, octal)}')"`;
  };
  return words.map(quoted).join(" ");
}
