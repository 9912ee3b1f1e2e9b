import fc from "fast-check";
import { type Dice, fixedDice } from "./random.ts";

/** One kind of input: how to make one, how to simplify it, and which values are of that kind. */
export interface InputKind<Input> {
  build(dice: Dice): Input;
  /** Simpler inputs, the boldest change first. No chain of them may come back to where it began. */
  shrink(input: Input): Iterable<Input>;
  accepts(value: unknown): value is Input;
}

const SEEDS = fc.integer();

/** Draws only a seed from fast-check, but shrinks the input itself: a smaller seed is no smaller input. */
export class InputArbitrary<Input> extends fc.Arbitrary<Input> {
  readonly #kind: InputKind<Input>;

  constructor(kind: InputKind<Input>) {
    super();
    this.#kind = kind;
  }

  generate(random: fc.Random): fc.Value<Input> {
    // With no bias, which would only repeat a few seeds.
    const seed = SEEDS.generate(random, undefined).value;
    return new fc.Value(this.#kind.build(fixedDice(seed)), undefined);
  }

  canShrinkWithoutContext(value: unknown): value is Input {
    return this.#kind.accepts(value);
  }

  shrink(input: Input): fc.Stream<fc.Value<Input>> {
    return fc.stream(this.#candidates(input));
  }

  *#candidates(input: Input): Generator<fc.Value<Input>> {
    for (const simpler of this.#kind.shrink(input))
      if (this.#kind.accepts(simpler)) yield new fc.Value(simpler, undefined);
  }
}
