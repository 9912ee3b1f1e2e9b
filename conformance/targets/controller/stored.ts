import { mineOf, type Picture, pictureOf } from "../../../spec/mining/scenarios/picture.ts";
import type { Observation } from "../../../spec/mining/scenarios/play.ts";
import type { Scenario } from "../../../spec/mining/scenarios/scenario.ts";

function withImages<From extends object, To>(
  observation: Observation<From>,
  convert: (image: From) => To,
): Observation<To> {
  const entries = Object.entries(observation.images).map(([name, image]) => [
    name,
    typeof image === "string" ? image : convert(image),
  ]);
  return { ...observation, images: Object.fromEntries(entries) };
}

/** An observation as JSON can hold it, with its images as text. */
export function storedObservation(observation: Observation, { mine }: Scenario): Observation<Picture> {
  return withImages(observation, (image) => pictureOf(image, mine.palette));
}

export function liveObservation(stored: Observation<Picture>): Observation {
  return withImages(stored, mineOf);
}
