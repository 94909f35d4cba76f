import type { CleanQuery, MinedPair } from "../schemas/mine.js";
import type { Finding } from "./find-typos.js";
import { byText } from "./forms.js";
import type { Query } from "./query-log.js";

/** A pair is given when it is likelier right than wrong. */
const LEAST_CONFIDENCE = 0.5;
/** A result is expected if it has this part of the clicks of the query's favourite. */
const LEAST_CLICKS = 0.25;
const MOST_EXPECTED = 10;

/** Parts a log into its typos and its clean queries, which take their typos' searches and clicks. */
export function foldTypos(
  queries: readonly Query[],
  findings: ReadonlyMap<Query, Finding>,
): { pairs: MinedPair[]; texts: CleanQuery[] } {
  const byKey = new Map(queries.map((query) => [query.key, query]));
  const sureFindingOf = (key: string): Finding | undefined => {
    const finding = findings.get(byKey.get(key) as Query);
    return finding && finding.confidence >= LEAST_CONFIDENCE ? finding : undefined;
  };
  /** A typo may be nearest to another typo. Queries that each seem a typo of the next, in a ring, are all left. */
  const sourceOf = (key: string): string => {
    const path = [key];
    for (let finding = sureFindingOf(key); finding; finding = sureFindingOf(finding.intended)) {
      if (path.includes(finding.intended)) return finding.intended;
      path.push(finding.intended);
    }
    return path[path.length - 1];
  };

  const pairs: MinedPair[] = [];
  const groups = new Map<string, Query[]>();
  for (const query of queries) {
    const key = sourceOf(query.key);
    const group = groups.get(key);
    if (group) group.push(query);
    else groups.set(key, [query]);
    if (key === query.key) continue;
    const { confidence, evidence } = findings.get(query) as Finding;
    // As keys, or the capitals that each side happened to have would count as errors.
    pairs.push({
      intended: key,
      typed: query.key,
      count: query.count,
      confidence: Math.floor(confidence * 1000) / 1000,
      evidence,
    });
  }
  const texts = [...groups].map(([key, group]): CleanQuery => {
    const expected = favouritesOf(group);
    const weight = group.reduce((sum, { count }) => sum + count, 0);
    return { text: byKey.get(key)?.text ?? key, weight, ...(expected.length > 0 && { expected }) };
  });
  return { pairs, texts: texts.sort((one, other) => other.weight - one.weight || byText(one.text, other.text)) };
}

function favouritesOf(group: readonly Query[]): string[] {
  const totals = new Map<string, number>();
  for (const { clicks } of group)
    for (const [result, count] of clicks ?? []) totals.set(result, (totals.get(result) ?? 0) + count);
  const ranked = [...totals]
    .sort((one, other) => other[1] - one[1] || byText(one[0], other[0]))
    .slice(0, MOST_EXPECTED);
  return ranked.filter(([, count]) => count >= LEAST_CLICKS * ranked[0][1]).map(([result]) => result);
}
