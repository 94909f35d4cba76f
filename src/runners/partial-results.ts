// Many engines answer 200 when a search has failed in whole or in part. The missing results would be blamed on the typos.
import { quote } from "../wording.js";

type Fields = Record<string, unknown>;
/** Gets the field's value, which is never undefined, the whole of one search's answer, and the text that was sent. */
type IsFailure = (value: unknown, answer: Fields, text: string) => boolean;

const isSet = (value: unknown) => (typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value));
const hasOnly = (answer: Fields, names: string[]) => Object.keys(answer).every((name) => names.includes(name));
const ERROR_FIELDS = ["error", "code", "status", "took"];
const GRAPHQL_FIELDS = ["data", "errors", "extensions"];
const LONGEST_DETAIL = 300;
const TROUBLE_CODE = /^(40[138]|429|5\d\d)$/;
const TROUBLE_WORDS =
  /timed?[ _-]?out|unavailable|overloaded|rate[ _-]?limit|too many requests|quota\b|unauthori[sz]ed|(internal|server|database)[ _]error|exception\b|connection (refused|reset|failed)|econn(refused|reset)|(search|request|backend) (failed|down)|went wrong/g;

/** The fields that tell of a failure, by their paths. */
const SIGNS: Record<string, IsFailure> = {
  // Elasticsearch and OpenSearch
  timed_out: isSet,
  is_partial: isSet,
  "_shards.failed": isSet,
  "_shards.successful": (successful, { _shards }) =>
    Number(successful) + (Object(_shards).skipped ?? 0) < Object(_shards).total,
  "_clusters.failed": isSet,
  "_clusters.partial": isSet,
  "_clusters.skipped": isSet,
  // Solr
  "responseHeader.partialResults": isSet,
  "responseHeader.status": (status) => Number(status) >= 400,
  // Typesense
  search_cutoff: isSet,
  // Vespa. Its `match-phase` is left out, as that is a limit that the application sets on purpose.
  "root.errors": isSet,
  "root.coverage.degraded.timeout": isSet,
  "root.coverage.degraded.adaptive-timeout": isSet,
  "root.coverage.degraded.anntimeout": isSet,
  "root.coverage.degraded.non-ideal-state": isSet,
  // Meilisearch's federated search
  remoteErrors: isSet,
  // Couchbase
  "status.failed": isSet,
  // Algolia
  timeoutHits: isSet,
  // Redis
  warning: (warning) => JSON.stringify(warning).includes("Timeout limit was reached"),
  // Azure AI Search
  "@search.coverage": (coverage) => typeof coverage === "number" && coverage < 100,
  // Quickwit and GraphQL. A corrector may list spelling errors under this name, but not as all that it says.
  errors: (errors, answer) =>
    "num_hits" in answer
      ? isSet(errors)
      : typeof Object(errors)[0]?.message === "string" && hasOnly(answer, GRAPHQL_FIELDS),
  // Typesense, `_msearch` and JSON-RPC. A corrector may put the misspelt word here, beside its correction.
  error: (error, answer, text) =>
    isSet(error) &&
    (Number(answer.code ?? answer.status) >= 400 || !hasContent(answer) || tellsOfTrouble(answer, text)),
  // An application's own wrapper. It may say the same when it finds nothing, so the reason decides.
  success: (success, answer, text) => success === false && tellsOfTrouble(answer, text),
  ok: (ok, answer, text) => ok === false && tellsOfTrouble(answer, text),
  status: (status, answer, text) =>
    typeof status === "string" && /^(error|fail(ed|ure)?)$/i.test(status) && tellsOfTrouble(answer, text),
};

/** Whether a code or a message blames the system. Words that repeat the text, or correct it, do not count. */
function tellsOfTrouble({ code, status, statusCode, error, message }: Fields, text: string): boolean {
  const inner: Fields = Object(error);
  const codes = [code, status, statusCode, inner.code].filter((one) => typeof one !== "object");
  if (codes.some((one) => TROUBLE_CODE.test(String(one)))) return true;
  const said = [error, inner.message, message].filter((one) => typeof one === "string").join("\n");
  const words =
    said
      .toLowerCase()
      .replace(/did you mean.*/g, "")
      .match(TROUBLE_WORDS) ?? [];
  return words.some((word) => !text.toLowerCase().includes(word));
}

function hasContent(answer: Fields): boolean {
  const isContent = ([name, value]: [string, unknown]) =>
    typeof value !== "number" && isSet(value) && ![...ERROR_FIELDS, "id", "jsonrpc", "message"].includes(name);
  return Object.entries(answer).some(isContent);
}

/** Names the field that says that an answer is not whole, if one does. */
export function signOfFailure(json: unknown, text = "", prefix = ""): string | undefined {
  const answer: Fields = Object(json);
  for (const [path, isFailure] of Object.entries(SIGNS)) {
    const value = answer[path] ?? path.split(".").reduce<unknown>((parent, name) => Object(parent)[name], answer);
    if (value === undefined || !isFailure(value, answer, text)) continue;
    return `${quote(prefix + path)} is ${JSON.stringify(value).slice(0, LONGEST_DETAIL)}`;
  }
  // Meilisearch tells of a search that ran out of time only in its hits' score details, and only if they are asked for.
  const unranked = Array.isArray(answer.hits) ? answer.hits.findIndex((hit) => hit?._rankingScoreDetails?.skipped) : -1;
  if (unranked >= 0) return `${quote(`${prefix}hits[${unranked}]._rankingScoreDetails.skipped`)} is set`;
  return prefix === ""
    ? innerSearches(answer)
        .map(([path, inner]) => signOfFailure(inner, text, `${path}.`))
        .find(Boolean)
    : undefined;
}

/** The answers inside that of a multi-search, an async search or a batch of GraphQL. Lists of documents go by the same names, and are left out. */
function innerSearches(answer: Fields): [path: string, answer: unknown][] {
  if (Array.isArray(answer)) {
    const isGraphql = (inner: Fields) => "data" in inner && hasOnly(inner, GRAPHQL_FIELDS);
    return answer.flatMap((inner, at): [string, unknown][] => (isGraphql(Object(inner)) ? [[`[${at}]`, inner]] : []));
  }
  const { response, responses, results } = answer;
  const listed = Object.entries({ responses, results }).flatMap(([name, list]) =>
    Array.isArray(list) ? list.map((inner, at): [string, unknown] => [`${name}[${at}]`, inner]) : [],
  );
  const isSearch = (inner: Fields) => "hits" in inner || "grouped_hits" in inner || hasOnly(inner, ERROR_FIELDS);
  return [["response", response] as [string, unknown], ...listed].filter(([, inner]) => isSearch(Object(inner)));
}
