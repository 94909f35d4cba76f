import { BURST } from "../engine/index.js";
import { followUpFeatures, parameterName, REACHES } from "../engine/inspection.js";
import type { ObservedSlip, ParameterIds } from "./observed-slip.js";

export interface BurstCounts {
  /** Errors that come first, second and later in a chain where each is within reach of the last. */
  places: [first: number, second: number, later: number];
  /** For each slip that follows another, the ids of the parameters that say how. */
  followUps: number[][];
}

/** How slips cluster. Pairs and model are counted alike, so slips that are near by chance cancel out. */
export function countBursts(sequences: readonly (readonly ObservedSlip[])[], ids: ParameterIds): BurstCounts {
  const counts: BurstCounts = { places: [0, 0, 0], followUps: [] };
  for (const sequence of sequences) {
    const slips = sequence.toSorted((a, b) => a.start - b.start);
    let size = 0;
    slips.forEach((slip, index) => {
      const previous = index > 0 ? slips[index - 1] : undefined;
      const reach = previous && REACHES.find(({ most }) => slip.start - previous.end <= most);
      if (!reach) size = 0;
      for (const _ of slip.errors) counts.places[Math.min(size++, 2)]++;
      if (!reach) return;
      const features = followUpFeatures({ reach, again: slip.type === previous.type }, previous.type);
      counts.followUps.push(features.map((feature) => ids.idOf(parameterName(BURST, feature))));
    });
  }
  return counts;
}
