import { z } from "zod";
import { LAYOUTS, type Scenario } from "../../../spec/mining/scenarios/scenario.ts";
import { validated } from "../../system/json.ts";
import { SETUP } from "../mining/world-schema.ts";

const line = z.string().regex(/^[^\n\0]*$/);

const REPLY = z.union([
  line,
  z.object({ send: z.literal("bytes"), hex: z.string().regex(/^([0-9a-f]{2})*$/) }),
  z.object({ send: z.literal("after"), seconds: z.number().nonnegative(), line }),
  z.object({ send: z.enum(["ahead", "deaf"]), line }),
  z.object({ send: z.literal("in-two-parts"), line, at: z.int().nonnegative().optional() }),
  z.object({ send: z.literal("end-of-output") }),
]);

const PICTURE = z
  .object({
    palette: z.record(z.string(), z.string().regex(/^#([0-9a-f]{2}){3,4}$/i)),
    rows: z.array(z.string().min(1)).min(1),
  })
  .refine(({ rows }) => rows.every((row) => row.length === rows[0]?.length), "its rows must be of one length")
  .refine(
    ({ palette, rows }) => [...new Set(rows.join(""))].every((cell) => cell in palette),
    "its palette must give every character",
  );

const HABITS = z.object({
  layout: z.enum(LAYOUTS),
  arguments: z.array(line),
  logLines: z.int().nonnegative(),
  leftovers: z.boolean(),
  lingers: z.boolean(),
});

const STORED = z.object({
  data: SETUP.extend({ mine: PICTURE, replies: z.array(REPLY), habits: HABITS.partial().optional() }),
});

export function scenarioIn(stored: unknown, source: string): Scenario {
  return validated(STORED, stored, source).data;
}
