import { InputError } from "../../../spec/formats/input-error.ts";
import { type Grid, widthOf } from "../../../spec/grid.ts";
import type { SolverOptions } from "./options.ts";

/** The characters of a game that `--alphabet` replaces. */
export interface Alphabet {
  readonly standard: string;
  /** Characters that keep their meaning, and so cannot stand for another. */
  readonly reserved: string;
  /** Whether the output is written in the alphabet too. */
  readonly inOutput: boolean;
}

function checkAlphabet(own: string, { standard, reserved }: Alphabet): void {
  const refuse = (cause: string): never => {
    throw new InputError("--alphabet", `"${own}" ${cause}`);
  };
  if (!/^[ -~]*$/.test(own)) refuse("must be printable ASCII");
  if (own.length !== standard.length)
    refuse(`must have ${standard.length} characters, to stand for ${standard}`);
  for (const [index, character] of [...own].entries()) {
    if (own.indexOf(character) < index) refuse(`has "${character}" twice`);
    if (reserved.includes(character))
      refuse(`has "${character}", which already means something else in this game`);
  }
}

/** The way that one solver wants its grids written, and writes its answers. */
export class GridFormat {
  readonly #options: SolverOptions;
  readonly #alphabet: Alphabet;
  readonly #own: string;

  constructor(options: SolverOptions, alphabet: Alphabet) {
    this.#options = options;
    this.#alphabet = alphabet;
    this.#own = options.alphabet ?? alphabet.standard;
    checkAlphabet(this.#own, alphabet);
  }

  rows(grid: Grid): Grid {
    const { standard } = this.#alphabet;
    if (this.#own === standard) return grid;
    return grid.map((row) => row.replace(/./g, (cell) => this.#own[standard.indexOf(cell)] ?? cell));
  }

  text(grid: Grid): string {
    return this.rows(grid).join("\n") + (this.#options.finalNewline === false ? "" : "\n");
  }

  dimensions(grid: Grid): number[] {
    return this.#options.dimensions ? [widthOf(grid), grid.length] : [];
  }

  /** The grid as a file or a stream holds it: below a line with its dimensions, if the solver wants them. */
  document(grid: Grid): string {
    return (this.#options.dimensions ? `${this.dimensions(grid).join(" ")}\n` : "") + this.text(grid);
  }

  /** Output in the standard alphabet. A standard character that the solver's alphabet lacks becomes `?`. */
  standardise(output: string): string {
    const { standard, inOutput } = this.#alphabet;
    if (!inOutput || this.#own === standard) return output;
    return output.replace(
      /./g,
      (cell) => standard[this.#own.indexOf(cell)] ?? (standard.includes(cell) ? "?" : cell),
    );
  }
}
