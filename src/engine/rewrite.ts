import type { ErrorType } from "../vocabulary.js";
import { type Change, Shape } from "./mechanism.js";
import type { Passage } from "./text/passage.js";

const { omit: OMIT, replace: REPLACE, double: DOUBLE, swap: SWAP, insertBefore: BEFORE, insertAfter: AFTER } = Shape;
const NOTHING: readonly number[] = [];

/** A slip as its typist sees it: one stretch of sites, and what stands there now. It is filled again for each slip. */
export class Rewrite {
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
  sketch(passage: Passage, site: number, shape: number, symbol: number): boolean {
    const { put } = this;
    this.start = site;
    this.end = this.firstEnd = site + 1;
    this.symbol = put[0] = symbol;
    this.length = 1;
    if (shape === REPLACE) return true;
    const own = passage.symbols[site];
    if (shape === OMIT) {
      this.symbol = own;
      this.length = 0;
      return true;
    }
    put[1] = own;
    this.length = 2;
    if (shape === SWAP) {
      this.end = this.firstEnd = site + 2;
      this.symbol = put[0] = passage.symbols[site + 1];
      return this.symbol !== own;
    }
    if (shape === AFTER) {
      put[0] = own;
      put[1] = symbol;
    }
    return shape === DOUBLE || !passage.standsByTwin(symbol, shape === AFTER ? site + 1 : site);
  }

  /** The change of the move that was last sketched. */
  toChange(type: ErrorType, shape: number): Change {
    const { start, end, length } = this;
    const put = length === 0 ? NOTHING : length === 1 ? [this.put[0]] : [this.put[0], this.put[1]];
    const inserted = shape === BEFORE ? "before" : shape === AFTER ? "after" : undefined;
    return { type, start, end, put, inserted, stroke: undefined };
  }

  describe({ symbols }: Passage, changes: readonly Change[]): this {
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
