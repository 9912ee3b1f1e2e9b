// A report as the page holds it.
import type { Failure, ProgramReport, Report } from "../../contract/report.ts";

export const LONG_FIELDS = ["input", "expected", "actual", "pattern", "data", "images", "after"] as const;

export interface PackedFailure extends Failure {
  /** The place in the page's `values` of each field that was too long to stay here. -1: there was no room for it. */
  readonly stored?: Readonly<Record<string, number>>;
}

/** A report by itself, or one of a comparison. Its `cases` are only those that neither passed nor failed. */
export interface PackedReport extends Report, Partial<Pick<ProgramReport, "name" | "error">> {
  readonly program: string;
  readonly setupHint: string | undefined;
  readonly remarks: readonly string[];
  readonly failures: readonly PackedFailure[];
}
