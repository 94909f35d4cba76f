import { firstWhere } from "../../first-where.js";
import { valueIn } from "../../value-in.js";

// A record as a tree that knows where each value is written. jsonc-parser makes JSON's, and yaml.ts the same of YAML.

export interface Node {
  type: import("jsonc-parser").NodeType | "alias";
  value?: import("jsonc-parser").Node["value"];
  offset: number;
  length: number;
  parent?: Node;
  /** An object's children are properties, each with a key and a value as its own. */
  children?: Node[];
  /** How a string is written, unless as JSON. */
  writtenAs?: "text" | "yaml" | "yaml-in-flow";
  /** The texts that a value holds, if it is Rasa's examples. */
  examples?: Node[];
}

/** The key that a value stands under, or nothing in a list. */
export function keyOf({ parent }: Node): string {
  return parent?.type === "property" ? parent.children?.[0].value : "";
}

/** The entries of a list, or the values of an object. */
export function valuesIn({ type, children = [] }: Node): Node[] {
  return type === "object" ? children.map((pair) => pair.children?.[1] as Node) : children;
}

/** The list or object that holds a value. */
export function holderOf({ parent }: Node): Node {
  return (parent?.type === "property" ? parent.parent : parent) as Node;
}

const FEW_KEYS = 16;
const keyIndexes = new WeakMap<Node, Map<string, Node>>();

/** As in JSON.parse, the last of two equal keys wins. */
export function childOf(node: Node | undefined, key: string | number): Node | undefined {
  const children = node?.children ?? [];
  if (node?.type !== "object") return typeof key === "number" ? children[key] : undefined;
  if (children.length <= FEW_KEYS) return children.findLast((pair) => pair.children?.[0].value === key)?.children?.[1];
  const pairs = () => children.map(({ children: [name, value] = [] }): [string, Node] => [name.value, value]);
  return valueIn(keyIndexes, node, () => new Map(pairs())).get(String(key));
}

/** One match's value, or a list of several. */
export function valuesOf(matches: Node[] | undefined, json: string): unknown {
  const values = (matches ?? []).map((match) => valueAt(match, json));
  return values.length > 1 ? values.flat() : values[0];
}

/** An integer too long for a double is given as its digits. */
export function valueAt(node: Node, json: string): unknown {
  const written = json.slice(node.offset, node.offset + node.length);
  if (node.type === "array") return node.children?.map((child) => valueAt(child, json));
  if (node.type === "object") return Object.fromEntries(valuesIn(node).map((one) => [keyOf(one), valueAt(one, json)]));
  return node.type === "number" && Math.abs(node.value) > Number.MAX_SAFE_INTEGER ? written : node.value;
}

/** A value's JSONPath from its record. */
export function pathOf(value: Node, root: Node): string {
  if (value === root) return "$";
  const holder = holderOf(value);
  if (holder.type === "array") return `${pathOf(holder, root)}[${indexIn(holder.children ?? [], value)}]`;
  const key = keyOf(value);
  return pathOf(holder, root) + (/^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`);
}

/** By binary search, since a list may hold every text of a data set. */
function indexIn(siblings: Node[], { offset }: Node): number {
  return firstWhere(siblings, (sibling) => sibling.offset >= offset);
}
