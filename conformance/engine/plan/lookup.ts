import type { NamedInput, SweepCase } from "../../../spec/rule.ts";
import type { Target } from "../../contract/target.ts";
import { generatedCase, isSweptId } from "./generated.ts";

/** A case whose input is built only when it is due. A stored one knows its expected result too. */
export interface LazyCase extends SweepCase<unknown> {
  readonly expected?: unknown;
}

export function lazily({ input, ...rest }: NamedInput<unknown>): LazyCase {
  return { ...rest, build: () => input };
}

/** The swept and seeded cases with these ids, from whichever suite or seed they are. */
export function lookUp(target: Target, ids: readonly string[]): LazyCase[] {
  const swept = new Map(
    (ids.some(isSweptId) ? target.sweep?.(true) : undefined)?.map((entry) => [entry.id, entry]),
  );
  return ids.flatMap((id) => {
    const named = generatedCase(target, id);
    return swept.get(id) ?? (named ? lazily(named) : []);
  });
}
