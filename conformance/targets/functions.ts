// The functions that the library takes in place of a program. These declarations must not need Node's types.
import type { Outcome } from "../../spec/mining/scenarios/outcome.ts";
import type { World } from "../../spec/mining/world.ts";
import type { CheckOptions } from "./names.ts";
import type { InputForm } from "./solver/options.ts";

/** A controller's game logic. `commands` has the reply to each status, and ends with a blank line. */
export type Play = (world: World, commands: string[]) => Outcome | PromiseLike<Outcome>;

interface Grids {
  string: string;
  lines: string[];
  matrix: string[][];
  flat: string[];
  numbers: number[][];
}

/** A solver that takes its grid in this form. With `arguments` or `spread`, its parameters are not checked. */
export type Solve<Form extends InputForm = "string", Order = undefined> = [Form, Order] extends [
  keyof Grids,
  undefined,
]
  ? (grid: Grids[Form & keyof Grids], width: number, height: number) => unknown
  : (...values: never[]) => unknown;

export interface AnyOptions extends CheckOptions {
  readonly solve?: unknown;
  /** A controller's game logic, to call in this process. */
  readonly play?: Play;
}

/** The command's options, or a function in place of its program. */
export interface LibraryOptions<
  Form extends InputForm = "string",
  Order extends string | undefined = undefined,
> extends AnyOptions {
  /** A solver to call in this process. It returns its answer, or a promise of it. */
  readonly solve?: NoInfer<Solve<Form, Order>>;
  readonly input?: Form;
  readonly arguments?: Order;
}
