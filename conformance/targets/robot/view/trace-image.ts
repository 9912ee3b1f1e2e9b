import { decodePng } from "../../../../spec/formats/png.ts";
import type { Trace } from "../../../../spec/mining/trace.ts";
import type { Mine } from "../../../../spec/mining/world.ts";

/** What an error calls the image, which has no file name of its own. */
export const TRACE_IMAGE = "the trace's image";

export function decodeMine(image: Trace["image"], source = TRACE_IMAGE): Mine {
  return decodePng(Buffer.from(image, "base64"), source);
}
