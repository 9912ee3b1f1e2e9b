import { InputError } from "../../../spec/formats/input-error.ts";
import type { Failure, Report, Summary } from "../../contract/report.ts";
import type { Target } from "../../contract/target.ts";
import { assembleReport } from "./assemble.ts";
import { chosenForShrinking, unshrunk } from "./order.ts";
import { readReport } from "./read.ts";
import type { Results } from "./results.ts";

interface Shard {
  readonly path: string;
  readonly report: Report;
}

function identityOf(report: Report): Record<string, unknown> {
  const { version, mode, target, profile, seed, command, flags, shard } = report;
  return { version, mode, target, profile, seed, command, flags, "number of shards": shard?.count ?? 1 };
}

function checkShards(first: Shard, shards: readonly Shard[]): void {
  const seen = new Map<number, string>();
  for (const { path, report } of shards) {
    for (const [field, value] of Object.entries(identityOf(report))) {
      const [found, due] = [value, identityOf(first.report)[field]].map((part) => JSON.stringify(part));
      if (found !== due)
        throw new InputError(
          path,
          `it is from another run: its ${field} is ${found}, but ${due} in ${first.path}`,
        );
    }
    if (report.interrupted) throw new InputError(path, "this shard was interrupted; run it again");
    const index = report.shard?.index ?? 1;
    if (seen.has(index))
      throw new InputError(path, `shard ${index} is given twice, here and in ${seen.get(index)}`);
    seen.set(index, path);
  }
  const count = first.report.shard?.count ?? 1;
  const missing = Array.from({ length: Math.min(count, seen.size + 10) }, (_, index) => index + 1).filter(
    (index) => !seen.has(index),
  );
  if (missing.length > 0)
    throw new InputError("merge", `missing shard ${missing.map((index) => `${index}/${count}`).join(", ")}`);
}

/** Each shard shrank its own smallest failures. Only those that a whole run would have shrunk stay so. */
function mergedFailures(reports: readonly Report[]): Failure[] {
  const tags = new Map(reports.flatMap(({ cases }) => cases.map(({ id, rules }) => [id, rules])));
  const failures = reports.flatMap((report) =>
    report.failures.map((failure) => ({ ...failure, rules: tags.get(failure.case) ?? [] })),
  );
  const chosen = new Set(chosenForShrinking(failures.map(unshrunk)).map((failure) => failure.case));
  return failures.map((failure) => (chosen.has(failure.case) ? failure : unshrunk(failure)));
}

function mergedResults(reports: readonly Report[]): Results {
  const total = (field: keyof Summary): number =>
    reports.reduce((sum, { summary }) => sum + summary[field], 0);
  const rules = new Map<string, { passed: number; exercised: number }>();
  for (const { id, passed, exercised } of reports.flatMap((report) => report.rules)) {
    const sum = rules.get(id) ?? { passed: 0, exercised: 0 };
    rules.set(id, { passed: sum.passed + passed, exercised: sum.exercised + exercised });
  }
  const cases = reports.flatMap((report) => report.cases).sort((a, b) => a.position - b.position);
  const positionOf = (shift: { case: string }): number => cases.findIndex(({ id }) => id === shift.case);
  return {
    summary: {
      passed: total("passed"),
      failed: total("failed"),
      skipped: total("skipped"),
      known: total("known"),
      unexpectedPasses: total("unexpectedPasses"),
    },
    rules,
    cases,
    failures: mergedFailures(reports),
    shifts: reports.flatMap((report) => report.shifts ?? []).sort((a, b) => positionOf(a) - positionOf(b)),
  };
}

/** Reads JSON reports, which must be all the shards of one run. */
export function readShards(paths: readonly string[]): [Report, ...Report[]] {
  const [first, ...others] = paths.map((path) => ({ path, report: readReport(path) }));
  if (!first) throw new InputError("merge", "no report given");
  checkShards(first, [first, ...others]);
  return [first.report, ...others.map(({ report }) => report)];
}

export async function mergeShards(target: Target, reports: readonly [Report, ...Report[]]): Promise<Report> {
  const [first] = reports;
  // A whole run's report is passed on as it is, which lets any reporter show it again.
  if (!first.shard) return first;
  const results = mergedResults(reports);
  if (results.cases.every(({ status }) => status === "skipped"))
    throw new InputError("merge", "no shard ran a case");

  const { format, formatVersion, version, mode, profile, seed, command, flags } = first;
  const stopped = reports.find((report) => report.stopped)?.stopped;
  const header = { format, formatVersion, version, mode, target: target.name, profile, seed, command, flags };
  return assembleReport(target, { ...header, ...(stopped && { stopped }) }, results);
}
