import type { Node } from "jsonc-parser";
import { KeyslipError } from "../../keyslip-error.js";
import { loadLater } from "../../load-later.js";
import { quote } from "../../wording.js";
import { childOf, holderOf } from "./tree.js";

const jsonPath = loadLater<typeof import("json-p3")>("json-p3");

/** A record's value, and its tree, which knows where each value is written. */
export interface ParsedRecord {
  value: unknown;
  node: Node;
}

/** Finds values in records: by a key, or by a JSONPath, which starts with `$`. */
export class Selector {
  private readonly path: import("json-p3").JSONPathQuery | undefined;

  /** `option` is how the user gave it, for messages. */
  constructor(
    readonly written: string,
    readonly option: string,
  ) {
    this.path = /^\$($|[.[])/.test(written) ? this.explained(() => jsonPath().compile(written)) : undefined;
  }

  get isKey(): boolean {
    return this.path === undefined;
  }

  /** Whether it can match at most one value. */
  get isSingular(): boolean {
    return this.path?.singularQuery() ?? true;
  }

  select({ value, node }: ParsedRecord): Node[] {
    const { path } = this;
    const locations = path ? this.explained(() => path.query(value as never).locations()) : [[this.written]];
    return locations.flatMap((location) => location.reduce<Node | undefined>(childOf, node) ?? []);
  }

  /** Gives a function that finds what belongs to each text of a record: its id, say, or its spans. */
  beside(record: ParsedRecord): (text: Node) => Node[] {
    if (this.isKey) {
      return (text) => nearest(text, record.node, (holder) => [childOf(holder, this.written) ?? []].flat());
    }
    // For each list or object, the matches inside each of its children.
    const inside = new Map<Node, Map<Node, Node[]>>();
    for (const match of this.select(record)) {
      for (let child = match; child !== record.node; child = holderOf(child)) {
        const byChild = inside.get(holderOf(child)) ?? new Map<Node, Node[]>();
        const matches = byChild.get(child) ?? [];
        matches.push(match);
        inside.set(holderOf(child), byChild.set(child, matches));
      }
    }
    return (text) =>
      nearest(text, record.node, (holder, from) =>
        // The other entries of a list are other messages or questions, unless the list is a tuple round the text.
        holder.type === "array" && from !== text
          ? []
          : [...(inside.get(holder) ?? [])].flatMap(([child, matches]) => (child === from ? [] : matches)),
      );
  }

  private explained<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof jsonPath().JSONPathError)) throw error;
      const reason = error.message.replace(/ \('.*$/s, "");
      throw new KeyslipError("invalid-value", `${this.option} is not a JSONPath that can be used: ${quote(reason)}.`);
    }
  }
}

/** What `look` finds in the innermost list or object round a value in which it finds anything. */
function nearest(value: Node, root: Node, look: (holder: Node, from: Node) => Node[]): Node[] {
  for (let from = value; from !== root; from = holderOf(from)) {
    const found = look(holderOf(from), from);
    if (found.length > 0) return found;
  }
  return [];
}
