import type { Node } from "jsonc-parser";
import { type BatchInput, type Block, filler, type Group } from "../batch/entries.js";
import { countLineFeeds } from "../count-line-feeds.js";
import { jsonc } from "../json-fault.js";
import { parseLine } from "../read-json.js";
import type { Options } from "../read-query.js";
import type { Source } from "../source.js";
import { RecordReader } from "./record-reader.js";
import { childOf } from "./tree.js";

type RecordSource = Pick<Source<Options>, "options" | "spell">;

const RECORDS_PER_GROUP = 500;

/** Reads blocks of NDJSON, in which each line that is not blank is a record. */
export function recordLinesReader({ options, spell }: RecordSource, isLabelled: boolean): (block: Block) => Group {
  const reader = new RecordReader(options, spell, isLabelled);
  return ({ text, firstIndex, firstLine }) => {
    const group: Required<Group> = { firstIndex, entries: [], frames: [] };
    let index = firstIndex;
    for (const [at, written] of text.split(/(?<=\n)/).entries()) {
      const parsed = parseLine(written, firstLine + at);
      const rest = written.trimStart();
      if (rest.length < written.length) group.frames.push(filler(written.slice(0, written.length - rest.length)));
      if (!parsed) continue;
      const json = rest.trimEnd();
      const record = { value: parsed.value, node: treeOf(json), json, index: index++, lineAt: () => firstLine + at };
      const { entries, frame } = reader.read(record);
      const after = rest.slice(json.length);
      for (const entry of entries) group.entries.push(entry);
      group.frames.push({ ...frame, between: after.endsWith("\r\n") ? "\r\n" : "\n", after });
    }
    return group;
  };
}

/** In a JSON document each entry of a list is a record, and anything else is one record. With `key`, only that part is read. */
export function readRecordDocument(
  json: string,
  document: unknown,
  source: RecordSource,
  isLabelled: boolean,
  key?: string,
): BatchInput {
  const reader = new RecordReader(source.options, source.spell, isLabelled);
  const value = key === undefined ? document : (document as Options)[key];
  const root = { value, node: key === undefined ? treeOf(json) : (childOf(treeOf(json), key) as Node) };
  const [start, end] = key === undefined ? [0, json.length] : [root.node.offset, root.node.offset + root.node.length];
  const listed = Array.isArray(value) ? (root.node.children ?? []).map((node, at) => ({ value: value[at], node })) : [];
  // `$[*].text` is written for the whole list, and not for each of its entries.
  const isList =
    Array.isArray(value) &&
    (listed.length === 0 || listed.some((record) => reader.matches(record)) || !reader.matches(root));
  const records = isList ? listed : [root];
  const lineAt = lineCounter(json);

  function* parts(): Generator<Group> {
    let group: Required<Group> = {
      firstIndex: 0,
      entries: [],
      frames: [filler(json.slice(start, records[0]?.node.offset ?? end))],
    };
    for (const [index, record] of records.entries()) {
      const { entries, frame } = reader.read({ ...record, json, index, lineAt });
      const { offset, length } = record.node;
      const indent = json.slice(json.slice(0, offset).trimEnd().length, offset);
      const after = json.slice(offset + length, records[index + 1]?.node.offset ?? end);
      for (const entry of entries) group.entries.push(entry);
      group.frames.push({ ...frame, between: isList ? `,${indent}` : undefined, after });
      if (group.frames.length < RECORDS_PER_GROUP) continue;
      yield group;
      group = { firstIndex: group.firstIndex + group.entries.length, entries: [], frames: [] };
    }
    yield group;
  }
  return { format: "json", parts: parts(), isFramed: true };
}

/** Of text that JSON.parse has accepted. */
function treeOf(json: string): Node {
  return jsonc().parseTree(json) as Node;
}

/** Counts on from the last offset that it was asked about. */
function lineCounter(text: string): (offset: number) => number {
  let [last, line] = [0, 1];
  return (offset) => {
    line += offset < last ? -countLineFeeds(text.slice(offset, last)) : countLineFeeds(text.slice(last, offset));
    last = offset;
    return line;
  };
}
