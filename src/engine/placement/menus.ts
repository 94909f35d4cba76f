import { symbolIn } from "../context.js";
import { Lotteries } from "../lotteries.js";
import { type Move, Shape } from "../mechanism.js";
import { ANY_SINGLE, isOfType, type SlipTable } from "../slip-table.js";
import type { Offer } from "../source.js";

/** Prose needs a tenth of this. Text made to meet every context would need many times more. */
const MOST_MENU_COLUMNS = 500_000;

/** For each context, the menu of one type's sources. */
export interface MenusOfType {
  /** Its weight; NaN until `totalOf` is asked. */
  totals: Float64Array;
  /** Its ticket for `sourceLotteries`; 0 until `addMenu`. */
  tickets: Int32Array;
}

/**
 * A slip table arranged for drawing. Moves are numbered, and a try reads only packed numbers, as following pointers
 * would cost more than all its arithmetic. It fills in as it is used, and how far it has does not bear on a draw.
 */
export class Menus {
  /** By number. */
  readonly moves: Move[] = [];
  /** By number: a move's shape in the lowest byte, and its symbol above. */
  readonly outlines: number[] = [];
  /** A lottery of sources' indexes for each menu. */
  readonly sourceLotteries = new Lotteries();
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
    if (Number.isNaN(totals[context])) {
      totals[context] = 0;
      this.table.offersIn(context, (offer, weight) => {
        if (isOfType(offer.source, type)) totals[context] += weight;
      });
    }
    return totals[context];
  }

  /** The number of one of the moves that a source on a menu offers for the menu's symbol. */
  drawMove(symbol: number, source: number, uniform: number): number {
    const ticket = this.moveTickets[symbol * this.sourceCount + source];
    return this.moveLotteries.startOf(ticket) + this.moveLotteries.draw(ticket, uniform);
  }

  /** Returns its ticket, or 0 when it would be empty. */
  addMenu(context: number, type: number): number {
    if (this.totalOf(context, type) === 0) return 0;
    if (this.sourceLotteries.size > MOST_MENU_COLUMNS) {
      this.sourceLotteries.clear();
      for (const menus of this.byType) menus?.tickets.fill(0);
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
    this.ofType(type).tickets[context] = ticket;
    return ticket;
  }

  private addType(type: number): MenusOfType {
    const { count } = this.table.contexts;
    this.byType[type] = { totals: new Float64Array(count).fill(Number.NaN), tickets: new Int32Array(count) };
    return this.byType[type];
  }

  private addMoves({ moves, shares }: Offer): number {
    const prizes: number[] = [];
    for (const move of moves) {
      prizes.push(prizes.length);
      this.moves.push(move);
      this.outlines.push(move.outline ? (move.outline.symbol << 8) | move.outline.shape : Shape.other);
    }
    return this.moveLotteries.add(prizes, shares);
  }
}
