import { symbolIn } from "../context.js";
import { Lotteries } from "../lotteries.js";
import { type Move, Shape } from "../mechanism.js";
import { ANY_SINGLE, isOfType, type SlipTable } from "../slip-table.js";
import type { Offer } from "../source.js";
import { withRoomFor } from "../with-room-for.js";

/** Prose needs a tenth of this. Text made to meet every context would need many times more. */
const MOST_MENU_COLUMNS = 500_000;
/** A smaller one could round to 0 as a 32-bit float. */
const LEAST_TOTAL = 1e-37;
const SHAPE_BITS = 3;

/** For each context, the menu of one type's sources. The two arrays share memory, so that weighing fetches the tickets. */
interface MenusOfType {
  /** At twice the context, its weight; NaN until `totalOf` is asked. */
  totals: Float32Array;
  /** One further on, its ticket for `sourceLotteries`; 0 until `addMenu`. */
  tickets: Int32Array;
}

/**
 * A slip table arranged for drawing. Moves are numbered, and a try reads only packed numbers, as following pointers
 * would cost more than all its arithmetic. It fills in as it is used, and how far it has does not bear on a draw.
 */
export class Menus {
  /** By number. */
  readonly moves: Move[] = [];
  /** By number: a move's shape in the lowest bits, and its symbol above. */
  private outlines = new Uint16Array(1024);
  /** A lottery of sources' indexes for each menu. */
  private readonly sourceLotteries = new Lotteries();
  /** A lottery for each offer, with a column for each move. A move's number is that of its column. */
  private readonly moveLotteries = new Lotteries();
  /** For each symbol and source, its offer's ticket, or 0. */
  private readonly moveTickets: Int32Array;
  private readonly sourceCount: number;
  private readonly byType: (MenusOfType | undefined)[] = new Array(ANY_SINGLE + 1).fill(undefined);

  constructor(readonly table: SlipTable) {
    this.sourceCount = table.sources.length;
    this.moveTickets = new Int32Array(symbolIn(table.contexts.count) * this.sourceCount);
  }

  ofType(type: number): MenusOfType {
    return this.byType[type] ?? this.addType(type);
  }

  totalOf(context: number, type: number): number {
    const { totals } = this.ofType(type);
    if (Number.isNaN(totals[2 * context])) totals[2 * context] = this.addUp(context, type);
    return totals[2 * context];
  }

  /** The index of a source on a context's menu, or -1 when it is empty. */
  drawSource(context: number, type: number, uniform: number): number {
    const ticket = this.ofType(type).tickets[2 * context + 1] || this.addMenu(context, type);
    return ticket === 0 ? -1 : this.sourceLotteries.draw(ticket, uniform);
  }

  /** The number of one of the moves that a source on a menu offers for the menu's symbol. */
  drawMove(symbol: number, source: number, uniform: number): number {
    const ticket = this.moveTickets[symbol * this.sourceCount + source];
    return this.moveLotteries.startOf(ticket) + this.moveLotteries.draw(ticket, uniform);
  }

  shapeOf(move: number): number {
    return this.outlines[move] & ((1 << SHAPE_BITS) - 1);
  }

  symbolOf(move: number): number {
    return this.outlines[move] >> SHAPE_BITS;
  }

  /** Returns its ticket, or 0 when it would be empty. */
  private addMenu(context: number, type: number): number {
    if (this.totalOf(context, type) === 0) return 0;
    if (this.sourceLotteries.size > MOST_MENU_COLUMNS) {
      this.sourceLotteries.clear();
      for (const menus of this.byType) if (menus) forget(menus);
    }
    const prizes: number[] = [];
    const weights: number[] = [];
    this.table.offersIn(context, (offer, weight) => {
      if (!isOfType(offer.source, type)) return;
      this.moveTickets[symbolIn(context) * this.sourceCount + offer.source.index] ||= this.addMoves(offer);
      prizes.push(offer.source.index);
      weights.push(weight);
    });
    const ticket = this.sourceLotteries.add(prizes, weights);
    this.ofType(type).tickets[2 * context + 1] = ticket;
    return ticket;
  }

  private addType(type: number): MenusOfType {
    const totals = new Float32Array(2 * this.table.contexts.count);
    this.byType[type] = { totals, tickets: new Int32Array(totals.buffer) };
    forget(this.byType[type]);
    return this.byType[type];
  }

  private addUp(context: number, type: number): number {
    let total = 0;
    this.table.offersIn(context, (offer, weight) => {
      if (isOfType(offer.source, type)) total += weight;
    });
    return total > 0 ? Math.max(total, LEAST_TOTAL) : 0;
  }

  private addMoves({ moves, shares }: Offer): number {
    this.outlines = withRoomFor(this.outlines, this.moves.length + moves.length);
    const prizes: number[] = [];
    for (const move of moves) {
      prizes.push(prizes.length);
      this.outlines[this.moves.length] = move.outline
        ? (move.outline.symbol << SHAPE_BITS) | move.outline.shape
        : Shape.other;
      this.moves.push(move);
    }
    return this.moveLotteries.add(prizes, shares);
  }
}

function forget({ totals }: MenusOfType): void {
  totals.fill(0);
  for (let index = 0; index < totals.length; index += 2) totals[index] = Number.NaN;
}
