import { z } from "zod";
import { type Report, VERDICTS } from "../../contract/report.ts";
import { readStored, validated } from "../../system/json.ts";
import { problemsOf } from "./migrate.ts";

const count = z.int().nonnegative();
const words = z.array(z.string());

const FAILURE = z.object({
  verdict: z.enum(VERDICTS),
  message: z.string(),
  suspects: words,
  input: z.string(),
  size: count,
  expected: z.string(),
  actual: z.string(),
  notes: words.optional(),
  stderr: z.string().optional(),
  fingerprint: z.string(),
  replay: z.string(),
});

const SHIFT = z.object({
  case: z.string(),
  mine: z.string(),
  score: z.number(),
  paidAgain: z.number(),
  fairScore: z.number(),
  purchases: z.array(z.object({ name: z.string(), clock: z.number() })),
  slowestReply: z.number(),
  trace: z.object({ commands: words, image: z.string() }),
});

const REPORT = z.object({
  version: z.string(),
  mode: z.enum(["check", "fuzz", "replay"]),
  target: z.string(),
  profile: z.string().optional(),
  seed: z.int(),
  command: words,
  flags: words,
  shard: z.object({ index: z.int().positive(), count: z.int().positive() }).optional(),
  stopped: z.string().optional(),
  summary: z.object({ passed: count, failed: count, skipped: count, known: count, unexpectedPasses: count }),
  rules: z.array(z.object({ id: z.string(), passed: count, exercised: count })),
  failures: z.array(
    FAILURE.extend({
      case: z.string(),
      original: FAILURE.optional(),
      controls: z.array(z.object({ rules: words, change: z.string(), fails: z.boolean() })).optional(),
    }),
  ),
  cases: z.array(
    z.object({
      id: z.string(),
      position: count,
      rules: words,
      status: z.enum(["passed", "failed", "skipped", "known", "unexpected-pass"]),
    }),
  ),
  shifts: z.array(SHIFT).optional(),
});

/** Reads a JSON report, whole: the fields that merging relies on are checked, and the rest are kept as they are. */
export function readReport(path: string): Report {
  const stored = readStored(path, "gridassay-report", "a report made with --reporter json");
  validated(REPORT, stored, path);
  const report = stored as Report;
  return { ...report, problems: report.problems ?? problemsOf(report) };
}
