// Lets `keyslip score` and `keyslip eval` read what `keyslip mine` writes, as it is.
import { Readable } from "node:stream";
import { Type } from "@sinclair/typebox";
import { labelReader } from "../../formats/batch/labels.js";
import type { Options } from "../../formats/coerce-option.js";
import { readJson } from "../../formats/read-json.js";
import type { Source } from "../../formats/source.js";
import { LABELS, type MoreFields } from "../../formats/typed-items.js";
import { keyOf } from "../../mining/forms.js";
import { checker } from "../../schemas/checker.js";
import { ScoreItem, ScoreOptions } from "../../schemas/score.js";

const Mined = Type.Object({
  typoShare: ScoreOptions.properties.typoShare,
  language: Type.Optional(Type.String()),
  device: Type.Optional(Type.String()),
  pairs: Type.Array(Type.Object({ intended: Type.String() })),
  texts: Type.Array(Type.Object({ text: Type.String(), expected: ScoreItem.properties.expected })),
});
type Mined = typeof Mined.static;
const checkMined = checker(Mined);

/** In mine's table of pairs, `count` is the weight. In any other table it may be about something else. */
export const PAIR_LABELS: MoreFields = {
  ...LABELS,
  reader: (table) => labelReader(table, table.columns.called("confidence", "count").length > 1),
};

/** Each pair with its clean query's expected results. A pair is in small letters, and a clean query may have capitals. */
export function pairsWithExpected({ pairs, texts, language = "" }: Mined): object[] {
  const [primary] = language.split("-");
  const expectedOf = new Map(texts.map(({ text, expected }) => [keyOf(text, primary), expected]));
  return pairs.map((pair) => ({ ...pair, expected: expectedOf.get(keyOf(pair.intended, primary)) }));
}

/** If the source is mine's JSON, gives one that holds what `pick` makes of it. Any other is given back unread. */
export async function unwrapMined(
  source: Source<Options>,
  pick: (mined: Mined) => object,
): Promise<{ source: Source<Options>; mined?: Mined }> {
  if (source.format !== "json" || source.options.field !== undefined) return { source };
  const buffered = { ...source, chunks: await Readable.from(source.chunks).toArray() };
  const json: object = Object(await readJson(buffered));
  if (!("typoShare" in json && "texts" in json)) return { source: buffered };
  const mined = checkMined(json);
  const chunks = [Buffer.from(JSON.stringify(pick(mined)))];
  return { source: { ...source, chunks, options: { ...source.options, encoding: undefined } }, mined };
}
