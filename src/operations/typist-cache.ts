import { LRUCache } from "lru-cache";
import { trimCache } from "../cache-room.js";
import type { Typist } from "../engine/index.js";
import { compileTypist } from "../models/typists.js";
import type { Settings } from "./settings.js";

const shared = new LRUCache<string, Typist>({ max: 48 });

/** Compiled on first use. What is cached never changes a result. */
export function typistOf(settings: Settings): Typist {
  const key = typistKeyOf(settings);
  let typist = shared.get(key);
  if (!typist) {
    typist = compileTypist(settings.choice);
    shared.set(key, typist);
    trimCache(shared);
  }
  return typist;
}

/** Each id stands for its content: whatever a user brings has a hash for an id. */
export function typistKeyOf({ model, choice }: Settings): string {
  const { device, profile, writing, mode, layout, language, lexicon } = choice;
  return `${model.id} ${device} ${profile} ${writing} ${mode} ${layout.id} ${language} ${lexicon?.id}`;
}
