import { deflateSync } from "node:zlib";
import type { Picture } from "../../spec/mining/scenarios/picture.ts";
import type { Trace } from "../../spec/mining/trace.ts";
import type { Comparison, Report } from "../report/report.ts";
import type {
  Deflated,
  Packed,
  PackedContent,
  PackedMine,
  PackedTrace,
  Parcel,
  PictureReference,
} from "./parcel.ts";
import { decodeMine } from "./trace-image.ts";

/** Distinct texts, each with its place in the order of first sight. */
type Store = Map<string, number>;

function placeIn(store: Store, text: string): number {
  const place = store.get(text) ?? store.size;
  store.set(text, place);
  return place;
}

function deflated(bytes: Uint8Array | string): Deflated {
  return deflateSync(bytes).toString("base64");
}

function packMine(image: Trace["image"]): PackedMine {
  const { width, height, pixels } = decodeMine(image);
  const samples = Buffer.alloc(3 * pixels.length);
  for (let index = 0; index < pixels.length; index++) samples.writeUIntBE(pixels[index] ?? 0, 3 * index, 3);
  return { width, height, samples: deflated(samples) };
}

function packTrace({ image, commands, ...rest }: Trace, images: Store): PackedTrace {
  return { ...rest, mine: placeIn(images, image), commands: deflated(JSON.stringify(commands)) };
}

function packReport<Kind extends Report>({ shifts, ...rest }: Kind, images: Store): Packed<Kind> {
  // A robot's failure carries a copy of its mine, which the page never draws: it links to the replay.
  const failures =
    rest.target === "robot"
      ? rest.failures.map((failure) => ({ ...failure, data: undefined }))
      : rest.failures;
  return {
    ...rest,
    failures,
    shifts: shifts?.map((shift) => ({ ...shift, trace: packTrace(shift.trace, images) })),
  };
}

function packContent(content: Report | Comparison | Trace, images: Store): PackedContent {
  switch (content.format) {
    case "gridassay-trace":
      return packTrace(content, images);
    case "gridassay-report":
      return packReport(content, images);
    case "gridassay-comparison":
      return { ...content, programs: content.programs.map((program) => packReport(program, images)) };
  }
}

function isPicture(value: unknown): value is Picture {
  return typeof value === "object" && value !== null && "palette" in value && "rows" in value;
}

/** The JSON of each part of a page's data. However often a mine or a picture occurs, it is stored once. */
export function pack(content: Report | Comparison | Trace): Record<keyof Parcel, string> {
  const images: Store = new Map();
  const pictures: Store = new Map();
  const refer = (picture: Picture): PictureReference => ({
    storedPicture: placeIn(pictures, JSON.stringify(picture)),
  });
  return {
    content: JSON.stringify(packContent(content, images), (_, value) =>
      isPicture(value) ? refer(value) : value,
    ),
    mines: JSON.stringify([...images.keys()].map(packMine)),
    pictures: `[${[...pictures.keys()].join(",")}]`,
  };
}
