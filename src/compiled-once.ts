import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { trimCache } from "./cache-room.js";

/**
 * Wraps the slow work on a JSON value that users send with every request, such as a word list. `compile` runs once for
 * each content, while that is among the `kept` most recent. It gets a copy with sorted keys, which no caller can
 * change, and the name that answers give it: `custom:` and a hash.
 */
export function compiledOnce<Given, Compiled extends object>(
  kept: number,
  compile: (content: Given, id: string) => Compiled,
): (given: Given) => Compiled {
  const compiled = new LRUCache<string, Compiled>({ max: kept });
  // Sorting a large object's keys costs many times more than hashing it as it came.
  const idsAsSent = new LRUCache<string, string>({ max: 4 * kept });
  return (given) => {
    const asSent = sha256(JSON.stringify(given));
    const known = compiled.get(idsAsSent.get(asSent) ?? "");
    if (known) return known;
    const canonical = JSON.stringify(given, withSortedKeys);
    const id = `custom:${sha256(canonical).slice(0, 16)}`;
    const value = compiled.get(id) ?? compile(JSON.parse(canonical), id);
    compiled.set(id, value);
    trimCache(compiled);
    idsAsSent.set(asSent, id);
    return value;
  };
}

/** Clients in other languages reorder keys, and the same content must keep its name. */
function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
