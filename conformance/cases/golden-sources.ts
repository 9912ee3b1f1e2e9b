import { bricksCases } from "../../spec/bricks/cases.ts";
import { miningCases } from "../../spec/mining/cases/index.ts";
import { PROFILES } from "../../spec/mining/world.ts";
import { rogueCases } from "../../spec/rogue/cases.ts";
import type { NamedInput } from "../../spec/rule.ts";
import { storedObservation } from "../controller/stored.ts";
import { controllerTarget } from "../controller/target.ts";
import { type Case, isLarge, type Target } from "../run/target.ts";
import { BRICKS } from "../solver/bricks.ts";
import { ROGUE } from "../solver/rogue.ts";
import { goldenText } from "./golden-file.ts";

function solved<Input, Expected>(
  target: Target<Input, Expected>,
  inputs: readonly NamedInput<Input>[],
): Case<Input, Expected>[] {
  const rank = ({ id, input }: NamedInput<Input>): number => target.size(input) + (isLarge(id) ? 1e9 : 0);
  return inputs
    .toSorted((a, b) => rank(a) - rank(b))
    .map((named) => ({ ...named, expected: target.expect(named.input) }));
}

/** What each golden file should hold, by name, worked out afresh from the specification. */
export function goldenTexts(): Map<string, string> {
  const controllers = PROFILES.map((profile): [string, Case[]] => [
    `controller-${profile}`,
    solved(controllerTarget(profile), miningCases(profile)).map((entry) => ({
      ...entry,
      expected: storedObservation(entry.expected, entry.input),
    })),
  ]);
  const all: [string, Case[]][] = [
    ["rogue", solved(ROGUE, rogueCases())],
    ["bricks", solved(BRICKS, bricksCases())],
    ...controllers,
  ];
  return new Map(all.map(([name, cases]) => [name, goldenText(name, cases)]));
}
