import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** A package that is loaded on first use, for code that cannot await. Start-up and an idle service do not pay for it. */
export function loadLater<Package>(name: string): () => Package {
  let loaded: Package | undefined;
  return () => (loaded ??= require(name) as Package);
}
