import type { Profile } from "../../spec/mining/world.ts";
import type { Files } from "../files/write.ts";
import type { TargetName } from "../report/report.ts";
import { loadTarget, withProfile } from "../run/targets.ts";

/** A target's fixed cases as files: a folder for each, named by its id, and an index of them. */
export async function exportedCases(
  name: TargetName,
  chosen: Profile | undefined,
): Promise<{ count: number; files: Files }> {
  const { profile } = withProfile(name, { profile: chosen });
  const target = await loadTarget(name, { profile });
  const cases = target.cases();
  const index = {
    format: "gridassay-export",
    formatVersion: 1,
    target: name,
    profile,
    cases: cases.map(({ id, rules }) => ({ id, rules })),
  };
  const files = cases.flatMap(({ id, input, expected }) =>
    [...target.files(input, expected)].map(([file, content]) => [`${id}/${file}`, content] as const),
  );
  return {
    count: cases.length,
    files: [[`${name}.json`, `${JSON.stringify(index, undefined, 1)}\n`], ...files],
  };
}
