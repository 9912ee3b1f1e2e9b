import { InputError, type Place } from "../../formats/input-error.ts";
import { quote } from "../../formats/text.ts";

export interface Token {
  /** An `end` closes a statement: a semicolon, or a line end outside brackets. */
  readonly kind: "string" | "number" | "name" | "symbol" | "end";
  readonly text: string;
  readonly place: Place;
}

const PATTERNS = {
  gap: /[^\S\n]+|#[^\n]*|\\\n/y,
  end: /[\n;]/y,
  string: /[ub]?r?(?:'''[\s\S]*?'''|"""[\s\S]*?"""|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")/iy,
  number: /(?:0x[\da-f]+l?|\d+l|(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)/iy,
  name: /[a-z_]\w*/iy,
  symbol: /\*\*|\/\/|[\s\S]/uy,
} as const;
const KINDS = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[];

/** The words of a Python 2 file, handed out one at a time. */
export class Tokens {
  readonly source: string;
  readonly #text: string;
  #offset = 0;
  #line = 1;
  #lineStart = 0;
  #openBrackets = 0;
  #next: Token;

  constructor(text: string, source: string) {
    this.source = source;
    this.#text = text;
    this.#next = this.#scan();
  }

  get done(): boolean {
    return this.#next.text === "";
  }

  peek(): Token {
    return this.#next;
  }

  take(): Token {
    const token = this.#next;
    this.#next = this.#scan();
    return token;
  }

  /** Takes the next token only if it is one of these symbols. */
  takeSymbol(...symbols: string[]): Token | undefined {
    return symbols.includes(this.#next.text) ? this.take() : undefined;
  }

  fault({ place }: Token, cause: string): InputError {
    return new InputError(this.source, cause, place);
  }

  unexpected(token: Token, wanted: string): InputError {
    if (token.text === "'" || token.text === '"') return this.fault(token, "this quote is never closed");
    const found = token.kind === "end" ? "the end of the line" : quote(token.text);
    return this.fault(token, `expected ${wanted}, but found ${found}`);
  }

  #scan(): Token {
    for (;;) {
      const place = { line: this.#line, column: this.#offset - this.#lineStart + 1 };
      const [kind, text] = this.#match();
      for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
        this.#line++;
        this.#lineStart = this.#offset + at + 1;
      }
      this.#offset += text.length;
      if (text === "(") this.#openBrackets++;
      if (text === ")") this.#openBrackets--;
      if (kind !== "gap" && !(text === "\n" && this.#openBrackets > 0)) return { kind, text, place };
    }
  }

  #match(): [keyof typeof PATTERNS, string] {
    for (const kind of KINDS) {
      PATTERNS[kind].lastIndex = this.#offset;
      const match = PATTERNS[kind].exec(this.#text);
      if (match !== null) return [kind, match[0]];
    }
    return ["end", ""];
  }
}
