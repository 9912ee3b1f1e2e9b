import type { Mine } from "../../spec/mining/world.ts";
import type { Deflated, PackedContent, PackedTrace, Parcel, PictureReference } from "../html/parcel.ts";

function readPart<Name extends keyof Parcel>(
  name: Name,
  reviver?: (key: string, value: unknown) => unknown,
): Parcel[Name] {
  return JSON.parse(document.getElementById(name)?.textContent ?? "", reviver);
}

function isReference(value: unknown): value is PictureReference {
  return typeof value === "object" && value !== null && "storedPicture" in value;
}

export function unpackContent(): PackedContent {
  const pictures = readPart("pictures");
  if (pictures.length === 0) return readPart("content");
  return readPart("content", (_, value) => (isReference(value) ? pictures[value.storedPicture] : value));
}

function inflated(text: Deflated): Response {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

export async function unpackMine(trace: PackedTrace): Promise<Mine> {
  const packed = readPart("mines")[trace.mine];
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
