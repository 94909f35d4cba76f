import type { TypoOptions } from "../schemas/options.js";

/** The options that format 1 lacks, as a refusal names them, each with a test of whether a request uses it. */
const FORMAT_2_OPTIONS: [name: string, isUsed: (options: TypoOptions) => boolean][] = [
  ["writing", ({ writing }) => writing !== undefined],
  ["person", ({ person }) => person !== undefined],
  ["habits", ({ habits }) => habits !== undefined],
  ["spelling", ({ spelling }) => spelling !== undefined],
  ["misspellings", ({ misspellings }) => misspellings !== undefined],
  ["vocabulary", ({ vocabulary }) => vocabulary !== undefined],
  ["layout as an object", ({ layout }) => typeof layout === "object"],
  ["activeLayout", ({ activeLayout }) => activeLayout !== undefined],
];

/** The name of the first option in use that needs model "2" or later. */
export function format2OptionIn(options: TypoOptions): string | undefined {
  return FORMAT_2_OPTIONS.find(([, isUsed]) => isUsed(options))?.[0];
}
