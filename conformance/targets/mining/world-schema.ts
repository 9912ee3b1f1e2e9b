import { z } from "zod";
import { SETTING_NAMES, unmetRequirement } from "../../../spec/mining/files/settings.ts";
import type { Config } from "../../../spec/mining/world.ts";

function faultOf(config: Record<string, unknown>, name: keyof Config): string | undefined {
  // These files are written into a temporary folder, and must not lead out of it.
  const isFileName = /FILE|IMAGE/.test(name);
  return (
    unmetRequirement(name, config[name]) ??
    (isFileName && /\/|^\.*$/.test(`${config[name]}`) ? "a plain file name" : undefined)
  );
}

const config = z
  .record(z.string(), z.unknown())
  .superRefine((value, context) => {
    for (const name of SETTING_NAMES) {
      const fault = faultOf(value, name);
      if (fault) context.addIssue({ code: "custom", path: [name], message: `must be ${fault}` });
    }
  })
  .transform((value) => value as unknown as Config);

const name = z.string().regex(/^\S+$/);
const natural = z.int().nonnegative();

/** The settings and tables of a stored scenario or mine. */
export const SETUP = z.object({
  config,
  minerals: z.array(z.object({ name, colour: natural.max(0xffffff), value: z.int(), hardness: natural })),
  equipment: z.array(z.object({ name, cost: natural, initial: z.number() })),
});
