import { withRoomFor } from "./with-room-for.js";

/** A prize, and a ticket's count of columns, take this many bits. */
const PRIZE_BITS = 7;
const MOST_PRIZE = (1 << PRIZE_BITS) - 1;
/** From the top down, a column holds a threshold, the prize below it and the prize that tops the column up. */
const THRESHOLD_BITS = 17;
const CERTAIN = 1 << THRESHOLD_BITS;

/**
 * Draws from many weighted lists, each in constant time, by Walker's alias method. They are packed in one array, a
 * number for each column, to stay in the processor's cache. A chance is kept to within eight in a million.
 */
export class Lotteries {
  private columns = new Int32Array(1024);
  /** How many columns all the lotteries have. */
  size = 0;

  /** Returns the lottery's ticket, which is above 0. Prizes are integers from 0 to 127, and weights are above 0. */
  add(prizes: readonly number[], weights: readonly number[]): number {
    const count = prizes.length;
    if (count === 0 || Math.max(count, ...prizes) > MOST_PRIZE)
      throw new RangeError(`A lottery needs 1 to ${MOST_PRIZE} prizes, of up to ${MOST_PRIZE}`);
    const start = this.size;
    this.size += count;
    this.columns = withRoomFor(this.columns, this.size);
    let total = 0;
    for (let column = 0; column < count; column++) total += weights[column];
    const heights = new Float64Array(count);
    const short: number[] = [];
    const tall: number[] = [];
    for (let column = 0; column < count; column++) {
      heights[column] = (weights[column] / total) * count;
      this.columns[start + column] = columnOf(0, prizes[column], prizes[column]);
      (heights[column] < 1 ? short : tall).push(column);
    }
    while (short.length > 0 && tall.length > 0) {
      const column = short.pop() as number;
      const donor = tall[tall.length - 1];
      this.columns[start + column] = columnOf(heights[column], prizes[column], prizes[donor]);
      heights[donor] -= 1 - heights[column];
      if (heights[donor] < 1) short.push(tall.pop() as number);
    }
    return (start << PRIZE_BITS) | count;
  }

  /** The prize for a number from 0 up to 1. */
  draw(ticket: number, uniform: number): number {
    const place = (uniform * (ticket & MOST_PRIZE) * CERTAIN) | 0;
    const column = this.columns[(ticket >> PRIZE_BITS) + (place >> THRESHOLD_BITS)];
    const belowMask = ((place & (CERTAIN - 1)) - (column >> (2 * PRIZE_BITS))) >> 31;
    return (column >> (PRIZE_BITS & belowMask)) & MOST_PRIZE;
  }

  /** How many columns the lotteries before this one have. */
  startOf(ticket: number): number {
    return ticket >> PRIZE_BITS;
  }

  /** Makes every ticket void. */
  clear(): void {
    this.size = 0;
  }
}

function columnOf(height: number, prize: number, topUp: number): number {
  const threshold = Math.min(CERTAIN - 1, Math.round(height * CERTAIN));
  return (threshold << (2 * PRIZE_BITS)) | (prize << PRIZE_BITS) | topUp;
}
