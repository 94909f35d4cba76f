// Ways through the tree that jsonc-parser makes of a record.
import type { Node } from "jsonc-parser";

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
  if (!keyIndexes.has(node)) keyIndexes.set(node, new Map(pairs()));
  return keyIndexes.get(node)?.get(String(key));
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
  if (node.type === "object") return JSON.parse(written);
  return node.type === "number" && Math.abs(node.value) > Number.MAX_SAFE_INTEGER ? written : node.value;
}

/** A value's JSONPath from its record. */
export function pathOf(value: Node, root: Node): string {
  if (value === root) return "$";
  const holder = holderOf(value);
  if (holder.type === "array") return `${pathOf(holder, root)}[${indexIn(holder.children ?? [], value)}]`;
  const key: string = value.parent?.children?.[0].value;
  return pathOf(holder, root) + (/^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`);
}

/** By binary search, since a list may hold every text of a data set. */
function indexIn(siblings: Node[], { offset }: Node): number {
  let [low, high] = [0, siblings.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (siblings[middle].offset < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
