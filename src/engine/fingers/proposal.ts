import type { ErrorType } from "../../vocabulary.js";
import type { Change } from "../manifest/mistake.js";
import type { Passage } from "../text/passage.js";
import { Edit } from "./mechanism.js";

const { omit: OMIT, replace: REPLACE, double: DOUBLE, swap: SWAP, insertBefore: BEFORE, insertAfter: AFTER } = Edit;
const NOTHING: readonly number[] = [];

/** A slip that noticing is about to judge: one stretch of sites, and what would stand there. It is reused for each. */
export class Proposal {
  start = 0;
  end = 0;
  /** Where the slip's first error ends. */
  firstEnd = 0;
  /** The symbol that the first error lost or gained. */
  symbol = 0;
  /** Only the first `length` symbols count. */
  readonly put: number[] = [0, 0];
  length = 0;

  /** Takes on a plain move, with no allocation. False if it cannot happen at the site. */
  setPlain(passage: Passage, site: number, edit: number, symbol: number): boolean {
    const { put } = this;
    this.start = site;
    this.end = this.firstEnd = site + 1;
    this.symbol = put[0] = symbol;
    this.length = 1;
    if (edit === REPLACE) return true;
    const own = passage.symbols[site];
    if (edit === OMIT) {
      this.symbol = own;
      this.length = 0;
      return true;
    }
    put[1] = own;
    this.length = 2;
    if (edit === SWAP) {
      this.end = this.firstEnd = site + 2;
      this.symbol = put[0] = passage.symbols[site + 1];
      return this.symbol !== own;
    }
    if (edit === AFTER) {
      put[0] = own;
      put[1] = symbol;
    }
    return edit === DOUBLE || !passage.standsByTwin(symbol, edit === AFTER ? site + 1 : site);
  }

  /** The change of the move that `setPlain` last took on. */
  toChange(type: ErrorType, edit: number): Change {
    const { start, end, length } = this;
    const put = length === 0 ? NOTHING : length === 1 ? [this.put[0]] : [this.put[0], this.put[1]];
    const inserted = edit === BEFORE ? "before" : edit === AFTER ? "after" : undefined;
    return { type, start, end, put, inserted, stroke: undefined, characters: undefined };
  }

  /** Takes on the changes of any slip. */
  setChanges({ symbols }: Passage, changes: readonly Change[]): this {
    const first = changes[0];
    let site = first.start;
    let length = 0;
    for (let index = 0; index < changes.length; index++) {
      const { start, end, put } = changes[index];
      for (; site < start; site++) this.put[length++] = symbols[site];
      for (let place = 0; place < put.length; place++) this.put[length++] = put[place];
      site = end;
    }
    this.start = first.start;
    this.end = site;
    this.firstEnd = first.end;
    this.symbol = first.put.length === 0 ? symbols[first.start] : first.put[first.inserted === "after" ? 1 : 0];
    this.length = length;
    return this;
  }
}
