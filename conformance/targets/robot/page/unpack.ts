import type { Mine } from "../../../../spec/mining/world.ts";
import { readPart } from "../../../contract/page/target.ts";
import type { Deflated, PackedMine, PackedTrace } from "../view/packed.ts";

function inflated(text: Deflated): Response {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

export async function unpackMine(trace: PackedTrace): Promise<Mine> {
  const packed = readPart<PackedMine[]>("mines")[trace.mine];
  if (!packed) throw new Error("The page does not hold this shift's mine.");
  const { width, height } = packed;
  const samples = new DataView(await inflated(packed.samples).arrayBuffer());
  const pixels = new Uint32Array(width * height);
  for (let index = 0; index < pixels.length; index++) {
    pixels[index] = (samples.getUint16(3 * index) << 8) | samples.getUint8(3 * index + 2);
  }
  return { width, height, pixels };
}

export function unpackCommands(trace: PackedTrace): Promise<string[]> {
  return inflated(trace.commands).json();
}
