// YAML as records. Its strings are changed where they are written, so comments, quotes and layout stay.
import { findEntityMarks } from "../../engine/index.js";
import { lengthIn } from "../../engine/text/offsets.js";
import { KeyslipError } from "../../keyslip-error.js";
import { loadLater } from "../../load-later.js";
import type { Span } from "../../schemas/options.js";
import type { OffsetUnit, Protection } from "../../vocabulary.js";
import { DEEPEST_NESTING, tooDeep } from "../read-json.js";
import type { ParsedRecord } from "./selector.js";
import { childOf, keyOf, type Node, valuesIn } from "./tree.js";

const yaml = loadLater<typeof import("yaml")>("yaml");

/** promptfoo loads such a value from a file or a package. */
const REFERENCE = /^(file:\/\/|package:\S)/;
/** Nunjucks in promptfoo, or a slot in one of Rasa's responses. */
const TEMPLATE = /\{[{%#\w]/;
const DASHED_LINE = /^( *-[ \t]*)(\S(?:.*\S)?)/gm;

/** Each document of a YAML file, as the tree that JSON would give. */
export function parseYaml(text: string): ParsedRecord[] {
  const { parseAllDocuments, isAlias, isMap, isScalar, isSeq } = yaml();
  const build = (source: unknown, parent: Node | undefined, depth: number, inFlow: boolean): ParsedRecord => {
    if (depth > DEEPEST_NESTING) throw tooDeep("The input");
    const [offset, end] = (source as import("yaml").Node | null)?.range ?? [0, 0];
    const node: Node = { type: "null", offset, length: text.slice(offset, end).trimEnd().length, parent };
    const child = (item: unknown, holder: Node) =>
      build(item, holder, depth + 1, inFlow || Object(source).flow === true);
    if (isSeq(source)) {
      const items = source.items.map((item) => child(item, node));
      Object.assign(node, { type: "array", children: items.map((item) => item.node) });
      return { node, value: items.map((item) => item.value) };
    }
    if (isMap(source)) {
      const pairs = source.items.map(({ key, value }) => {
        const pair: Node = { type: "property", offset, length: 0, parent: node };
        const [name, item] = [String(isScalar(key) ? key.value : ""), child(value, pair)];
        pair.children = [{ type: "string", value: name, offset, length: 0 }, item.node];
        if (name === "examples") item.node.examples = examplesIn(item.node, text);
        return { pair, entry: [name, item.value] };
      });
      Object.assign(node, { type: "object", children: pairs.map(({ pair }) => pair) });
      return { node, value: Object.fromEntries(pairs.map(({ entry }) => entry)) };
    }
    if (isAlias(source)) node.type = "alias";
    const value = isScalar(source) && typeof source.value !== "object" ? source.value : null;
    if (value !== null) Object.assign(node, { type: typeof value, value, writtenAs: inFlow ? "yaml-in-flow" : "yaml" });
    return { node, value };
  };
  return parseAllDocuments(text.replace(/\r(?!\n)/g, "\n"), { uniqueKeys: false, logLevel: "error" }).flatMap(
    ({ errors: [fault], contents }) => {
      if (fault)
        throw new KeyslipError("invalid-yaml", `The input is not valid YAML: ${fault.message.split(/:?\n/)[0]}.`);
      const record = build(contents, undefined, 0, false);
      return record.value === null ? [] : [record];
    },
  );
}

/** Rasa's examples are the lines after a dash in one block, or a list with a `text` in each entry. Each is a text of its own. */
function examplesIn(node: Node, text: string): Node[] | undefined {
  if (node.type === "array") {
    const texts = valuesIn(node).map((entry) => childOf(entry, "text"));
    return texts.every((one): one is Node => one?.type === "string") ? texts : undefined;
  }
  const written = text.slice(node.offset, node.offset + node.length);
  // Rasa passes over a line without a dash, so such a line stays as it is.
  if (!/^[|>]/.test(written) || !/^ *-/m.test(written)) return undefined;
  return Array.from(written.matchAll(DASHED_LINE), ({ index, 1: dash, 2: value }): Node => {
    const offset = node.offset + index + dash.length;
    return { type: "string", value, offset, length: value.length, parent: node.parent, writtenAs: "text" };
  });
}

/** What Rasa and promptfoo read as syntax in a string, as spans and kinds of protection that keep it whole. */
export function syntaxIn(node: Node, unit: OffsetUnit): { spans: Span[]; kinds: Protection[] } {
  const text: string = node.value;
  let [index, offset] = [0, 0];
  const offsetOf = (next: number): number => {
    [index, offset] = [next, offset + lengthIn(unit, text, index, next)];
    return offset;
  };
  const ranges = REFERENCE.test(text) ? [{ start: 0, end: text.length }] : findEntityMarks(text);
  const spans = ranges.map(({ start, end }) => ({ start: offsetOf(start), end: offsetOf(end), protect: true }));
  // A program that writes YAML may put all the examples in one quoted string.
  const isList = keyOf(node) === "examples" && /^ *- /m.test(text);
  // `markdown` keeps a list's dashes, and keeps a slip from typing a bracket.
  const kinds: Protection[] = spans.length > 0 || isList ? ["markdown"] : [];
  return { spans, kinds: TEMPLATE.test(text) ? [...kinds, "placeholders"] : kinds };
}

/** Gives a function that finds where a string's UTF-16 offsets, in rising order, are written. It skips quotes and indents. */
export function yamlPlaces(written: string, value: string): (offset: number) => number {
  let at = /^(?:["']|[|>].*\r?\n *)?/.exec(written)?.[0].length ?? 0;
  let done = 0;
  return (offset) => {
    for (; done < offset; done++) {
      const lineBreak = /\s/.test(value[done]) && /^[ \t]*\r?\n\s*/.exec(written.slice(at, at + 200));
      if (lineBreak) at += lineBreak[0].length;
      else if (written[0] === '"' && written[at] === "\\") at += { x: 4, u: 6, U: 5 }[written[at + 1]] ?? 2;
      else if (written[0] === "'" && written[at] === "'") at += 2;
      // Several line breaks in a row were all skipped at the first.
      else if (value[done] !== "\n" || written[at] === "\n") at++;
    }
    return at;
  };
}

/** Whether `written` is read as this string. A typo can make `no`, `12` or `a: b`, and Python reads YAML 1.1. */
export function readsAs(written: string, value: string, isInFlow: boolean): boolean {
  return (["1.1", "1.2"] as const).every((version) => {
    const document = yaml().parseDocument(isInFlow ? `k: [${written}]` : `k: ${written}\n`, {
      version,
      logLevel: "error",
    });
    return document.errors.length === 0 && document.getIn(isInFlow ? ["k", 0] : ["k"]) === value;
  });
}
