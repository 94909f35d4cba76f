import { expect, it } from "vitest";
import { signOfFailure } from "../../src/runners/partial-results.js";

it.each([
  ["_shards.failed", { timed_out: false, _shards: { total: 2, successful: 1, failed: 1 }, hits: { hits: [] } }],
  ["_shards.successful", { _shards: { total: 2, successful: 1, skipped: 0, failed: 0 }, hits: { hits: [] } }],
  ["_clusters.skipped", { _clusters: { total: 2, successful: 1, skipped: 1 }, hits: { hits: [] } }],
  ["is_partial", { is_partial: true, is_running: true, response: { hits: { hits: [] } } }],
  ["responses[1].timed_out", { responses: [{ hits: {} }, { timed_out: true, hits: {} }] }],
  ["responses[0].error", { took: 1, responses: [{ error: { type: "index_not_found_exception" }, status: 404 }] }],
  ["responseHeader.partialResults", { responseHeader: { status: 0, partialResults: "omitted" } }],
  ["search_cutoff", { found: 0, hits: [], search_cutoff: true }],
  ["results[0].error", { results: [{ code: 404, error: "Not found." }] }],
  ["root.coverage.degraded.timeout", { root: { coverage: { full: false, degraded: { timeout: true } } } }],
  ["remoteErrors", { hits: [], remoteErrors: { "ms-1": { code: "remote_timeout" } } }],
  [
    "hits[1]._rankingScoreDetails.skipped",
    { hits: [{ _rankingScoreDetails: { words: { order: 0 } } }, { _rankingScoreDetails: { skipped: { order: 0 } } }] },
  ],
  ["status.failed", { status: { total: 6, failed: 2, successful: 4 }, hits: [] }],
  ["errors", { data: null, errors: [{ message: "Timed out" }] }],
  ["error", { jsonrpc: "2.0", id: "a", error: { code: -32603, message: "Internal error" } }],
  ["error", { error: "index unavailable", hits: [], found: 0 }],
  ["error", { error: "Search backend timed out", query: "x", hits: [] }],
  ["success", { success: false, message: "Search backend unavailable", hits: [] }],
  ["status", { status: "error", code: 503 }],
  ["[0].errors", [{ data: { hits: null }, errors: [{ message: "Timed out" }] }]],
  ["timeoutHits", { hits: [], timeoutHits: true }],
  ["errors", { num_hits: 0, hits: [], errors: ["split timeout"] }],
  ["warning", { total_results: 0, results: [], warning: ["Timeout limit was reached"] }],
  ["@search.coverage", { "@search.coverage": 50, value: [] }],
])("%s tells of a failure", (field, answer) => {
  expect(signOfFailure(answer)).toContain(`"${field}" is `);
});

it.each([
  [{ error: null, errors: [], remoteErrors: {}, hits: [] }],
  [{ corrected: "the", errors: [{ message: "Possible spelling mistake" }] }],
  [{ error: "teh", correction: "the" }],
  [{ results: [{ id: 7, error: "disk full", timed_out: true }] }],
  [{ root: { coverage: { full: false, degraded: { "match-phase": true, timeout: false } } } }],
  [{ terminated_early: true, status: "ok", hits: { hits: [] } }],
  [{ hits: [null, { skipped: true, _rankingScoreDetails: { words: { order: 0 } } }] }],
  [{ errors: ["teh"], corrected: "the" }],
  [[{ errors: [{ message: "Possible spelling mistake" }] }]],
  [{ success: false, message: "Nothing found", hits: [] }],
  [{ success: false, message: 'Did you mean "unavailable"?', hits: [] }],
  [{ status: "error", code: 404, message: "Sin resultados" }],
  [{ hits: [], timeoutCounts: true, timeoutHits: false, "@search.coverage": null, warning: [] }],
  [["error"]],
  [null],
])("%j is a whole answer", (answer) => {
  expect(signOfFailure(answer)).toBeUndefined();
});

it("a message that repeats the text tells of no failure", () => {
  expect(signOfFailure({ success: false, message: "No hits for Timeout bar" }, "Timeout bar")).toBeUndefined();
});
