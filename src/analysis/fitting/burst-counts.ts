import { parameterName } from "../../engine/parameters.js";
import { BURST, REACHES, sequelFeatures } from "../../engine/placement/bursts.js";
import type { ObservedSlip, ParameterIds } from "./observed-slip.js";

export interface BurstCounts {
  errors: number;
  /** Errors within reach of an earlier one, the later errors of a compound slip included. */
  following: number;
  /** For each slip that follows another, the ids of the parameters that say how. */
  sequels: number[][];
}

/** How slips cluster. Pairs and model are counted alike, so slips that are near by chance cancel out. */
export function countBursts(sequences: readonly (readonly ObservedSlip[])[], ids: ParameterIds): BurstCounts {
  const counts: BurstCounts = { errors: 0, following: 0, sequels: [] };
  for (const sequence of sequences) {
    const slips = sequence.toSorted((a, b) => a.start - b.start);
    slips.forEach((slip, index) => {
      counts.errors += slip.errors.length;
      counts.following += slip.errors.length - 1;
      const previous = index > 0 ? slips[index - 1] : undefined;
      const reach = previous && REACHES.find(({ most }) => slip.start - previous.end <= most);
      if (!reach) return;
      counts.following++;
      const features = sequelFeatures({ reach, again: slip.type === previous.type }, previous.type);
      counts.sequels.push(features.map((feature) => ids.idOf(parameterName(BURST, feature))));
    });
  }
  return counts;
}
