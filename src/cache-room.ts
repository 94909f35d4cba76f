let share = 1;

/** Makes every cache of this thread smaller, for a service that is short of memory. */
export function setCacheShare(value: number): void {
  share = value;
}

/** How many entries or bytes a cache may hold now, where it would hold `usual` with memory to spare. */
export function cacheRoom(usual: number): number {
  return Math.ceil(usual * share);
}

/** Drops the least recently used entries that there is no room for. */
export function trimCache(cache: { size: number; max: number; pop(): unknown }): void {
  while (cache.size > cacheRoom(cache.max)) cache.pop();
}
