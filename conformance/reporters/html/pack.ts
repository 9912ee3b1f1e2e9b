import { deflateRawSync } from "node:zlib";
import type { Failure, Report } from "../../contract/report.ts";
import type { Target } from "../../contract/target.ts";
import { programOf, remarksOn, setupHintFor } from "../remarks.ts";
import { LONG_FIELDS, type PackedFailure, type PackedReport } from "./packed.ts";

const LONGEST_IN_PLACE = 200;
/** Once a page's long values take up this much, it leaves out the rest. */
const ROOM_BYTES = 4_000_000;

/** Long values, each stored once, as deflated JSON in base64. */
class Values {
  readonly packed: string[] = [];
  private readonly places = new Map<string, number>();
  private bytes = 0;

  placeOf(value: unknown): number {
    if (this.bytes >= ROOM_BYTES) return -1;
    const json = JSON.stringify(value);
    if (!this.places.has(json)) {
      const text = deflateRawSync(json, { level: 3 }).toString("base64");
      this.places.set(json, this.packed.push(text) - 1);
      this.bytes += text.length;
    }
    return this.places.get(json) ?? -1;
  }
}

type Shown = NonNullable<Failure["original"]>;

function withValuesStored<Case extends Shown>(failure: Case, values: Values): Case {
  const stored = LONG_FIELDS.flatMap((field) => {
    const value = failure[field] ?? "";
    const isShort = typeof value === "string" && value.length <= LONGEST_IN_PLACE;
    return isShort ? [] : [[field, values.placeOf(value)]];
  });
  if (stored.length === 0) return failure;
  const emptied = Object.fromEntries(stored.map(([field]) => [field, undefined]));
  return { ...failure, ...emptied, stored: Object.fromEntries(stored) };
}

/** The problems' examples get room first, and then the smallest failures of all the programs. */
function packFailures(reports: readonly Report[], values: Values): Map<Failure, PackedFailure> {
  const examples = new Set(
    reports.flatMap(({ failures, problems }) =>
      problems.map((problem) => failures.find((failure) => failure.case === problem.case)),
    ),
  );
  const inOrder = reports
    .flatMap(({ failures }) => failures)
    .sort((a, b) => Number(examples.has(b)) - Number(examples.has(a)) || a.size - b.size);
  return new Map(
    inOrder.map((failure) => {
      const packed = withValuesStored(failure, values);
      return [
        failure,
        { ...packed, original: failure.original && withValuesStored(failure.original, values) },
      ];
    }),
  );
}

/** A report or a comparison made small enough for a page, however many and large its failures are. */
export function packReports(content: object, target: Target): { content: object; values: string[] } {
  const values = new Values();
  const reports = (
    "programs" in content ? content.programs : "failures" in content ? [content] : []
  ) as Report[];
  const failures = packFailures(reports, values);
  const packed = reports.map(
    (report): PackedReport => ({
      ...report,
      program: programOf(report, target),
      setupHint: setupHintFor(report, target),
      remarks: remarksOn(report, target).map(({ text }) => text),
      failures: report.failures.map((failure) => failures.get(failure) ?? failure),
      cases: report.cases.filter(({ status }) => status !== "passed" && status !== "failed"),
    }),
  );
  const whole = "programs" in content ? { ...content, programs: packed } : (packed[0] ?? content);
  return { content: whole, values: values.packed };
}
