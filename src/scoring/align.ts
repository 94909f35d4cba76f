/**
 * One step from `from` to `to`, at index `at` of the first and `toAt` of the second. An insert puts `to[toAt]` before
 * `from[at]`; a swap exchanges `from[at]` and `from[at + 1]`.
 */
export interface Edit {
  op: "replace" | "delete" | "insert" | "swap";
  at: number;
  toAt: number;
}

/** Hears how many comparisons a stretch of so many elements took, and may throw to stop the work. */
export type Meter = (steps: number, elements: number) => void;

/** A place in `from` and one in `to`. Its diagonal is `column - row`. */
interface Cell {
  row: number;
  column: number;
}

/** Whether the cell on this row and diagonal is at most so many edits from where the search began. */
type IsWithin = (edits: number, row: number, diagonal: number) => boolean;

/** After this many edits, a search settles for a run of `ANCHOR_LENGTH` equal elements, and the next starts there. */
const MOST_EXACT_EDITS = 1000;
const ANCHOR_LENGTH = 32;
/** A search that meets no such run ends here: 64 MB, and some 4,000 edits. */
const MOST_CELLS = 2 ** 24;
const UNREACHED = -0x4000_0000;
/** Unreached cells on each side of a front, which spare the next front its bounds checks. */
const MARGIN = 2;

/**
 * The edits that turn `from` into `to`, in order. A swap of neighbours is one edit, and no element is edited twice.
 * They are the fewest possible up to 1,000, and nearly so beyond, which keeps time linear and memory bounded.
 * Elements are compared with `===`.
 */
export function align<T>(from: ArrayLike<T>, to: ArrayLike<T>, meter?: Meter): Edit[] {
  let start = 0;
  let fromEnd = from.length;
  let toEnd = to.length;
  while (start < fromEnd && start < toEnd && from[start] === to[start]) start++;
  while (start < fromEnd && start < toEnd && from[fromEnd - 1] === to[toEnd - 1]) {
    fromEnd--;
    toEnd--;
  }
  if (start === fromEnd && start === toEnd) return [];

  const codes = new Map<T, number>();
  const rows = encode(from, start, fromEnd, codes);
  const columns = encode(to, start, toEnd, codes);
  const edits: Edit[] = [];
  for (let origin: Cell = { row: 0, column: 0 }; origin.row < rows.length || origin.column < columns.length; ) {
    const { end, cost, isWithin, steps } = search(rows, columns, origin);
    meter?.(steps, end.row - origin.row + end.column - origin.column);
    for (const { op, at, toAt } of traceBack(rows, columns, origin, end, cost, isWithin)) {
      edits.push({ op, at: start + at, toAt: start + toAt });
    }
    origin = end;
  }
  return edits;
}

/** Numbers the elements, so that the inner loop compares small integers whatever the caller's type. */
function encode<T>(sequence: ArrayLike<T>, start: number, end: number, codes: Map<T, number>): number[] {
  const encoded: number[] = [];
  for (let index = start; index < end; index++) {
    const code = codes.get(sequence[index]) ?? codes.size;
    if (code === codes.size) codes.set(sequence[index], code);
    encoded.push(code);
  }
  return encoded;
}

/** Ukkonen's algorithm. For each number of edits, a front holds the furthest row that they reach on each diagonal. */
function search(
  rows: number[],
  columns: number[],
  origin: Cell,
): { end: Cell; cost: number; isWithin: IsWithin; steps: number } {
  const [height, width] = [rows.length, columns.length];
  const [home, goal] = [origin.column - origin.row, width - height];
  const mostEdits = Math.max(height - origin.row, width - origin.column);
  // The fronts lie end to end. The first is a made-up one, a step before the origin.
  let fronts: Int32Array = new Int32Array(16).fill(UNREACHED);
  fronts[MARGIN] = origin.row - 1;
  let size = 1 + 2 * MARGIN;
  let previous = MARGIN - home;
  const places: { base: number; lowest: number; highest: number }[] = [];
  const isWithin: IsWithin = (edits, row, diagonal) => {
    const { base, lowest, highest } = places[edits];
    return diagonal >= lowest && diagonal <= highest && fronts[base + diagonal] >= row;
  };
  let steps = 0;
  const endingOn = (diagonal: number, cost: number) => {
    const row = fronts[places[cost].base + diagonal];
    return { end: { row, column: row + diagonal }, cost, isWithin, steps };
  };
  let anchor: { diagonal: number; cost: number } | undefined;

  for (let cost = 0; ; cost++) {
    // From any other diagonal, the end would take more edits than replacing everything does.
    const lowest = Math.max(home - cost, goal - (mostEdits - cost), origin.column - height);
    const highest = Math.min(home + cost, goal + (mostEdits - cost), width - origin.row);
    const base = size + MARGIN - lowest;
    size = base + highest + 1 + MARGIN;
    if (size > fronts.length) fronts = grown(fronts, size);
    fronts.fill(UNREACHED, base + lowest - MARGIN, base + lowest).fill(UNREACHED, size - MARGIN, size);
    places.push({ base, lowest, highest });

    let furthest = -1;
    let leader = home;
    let run = 0;
    for (let diagonal = lowest; diagonal <= highest; diagonal++) {
      const lastRow = Math.min(height, width - diagonal);
      const same = fronts[previous + diagonal];
      const swaps = cost > 0 && same >= 0 && same + 2 <= lastRow && isSwap(rows, columns, same, same + diagonal);
      const other = Math.max(fronts[previous + diagonal + 1] + 1, fronts[previous + diagonal - 1]);
      const first = Math.min(lastRow, Math.max(same + (swaps ? 2 : 1), other));
      let row = first;
      while (row < lastRow && rows[row] === columns[row + diagonal]) row++;
      fronts[base + diagonal] = row;
      steps += 1 + row - first;
      if (2 * row + diagonal <= furthest) continue;
      furthest = 2 * row + diagonal;
      leader = diagonal;
      run = row - first;
    }
    previous = base;

    if (furthest === height + width) return endingOn(goal, cost);
    if (run >= ANCHOR_LENGTH) anchor = { diagonal: leader, cost };
    if (anchor?.cost === cost && cost >= MOST_EXACT_EDITS) return endingOn(leader, cost);
    if (size < MOST_CELLS) continue;
    if (anchor) return endingOn(anchor.diagonal, anchor.cost);
    // The end's diagonal is where a long dropped or added passage leads.
    return endingOn(Math.max(lowest, Math.min(highest, goal)), cost);
  }
}

function grown(fronts: Int32Array, size: number): Int32Array {
  const larger = new Int32Array(Math.max(size, Math.min(4 * size, MOST_CELLS + 2 ** 16)));
  larger.set(fronts);
  return larger;
}

function isSwap(rows: number[], columns: number[], row: number, column: number): boolean {
  return rows[row] === columns[column + 1] && rows[row + 1] === columns[column];
}

function traceBack(
  rows: number[],
  columns: number[],
  origin: Cell,
  end: Cell,
  cost: number,
  isWithin: IsWithin,
): Edit[] {
  const edits: Edit[] = [];
  let { row, column } = end;
  while (row > origin.row || column > origin.column) {
    const room = Math.min(row - origin.row, column - origin.column);
    if (room > 0 && rows[row - 1] === columns[column - 1]) {
      row--;
      column--;
      continue;
    }
    const [left, diagonal] = [cost - edits.length - 1, column - row];
    let op: Edit["op"] = "insert";
    if (room > 1 && isSwap(rows, columns, row - 2, column - 2) && isWithin(left, row - 2, diagonal)) op = "swap";
    else if (room > 0 && isWithin(left, row - 1, diagonal)) op = "replace";
    else if (row > origin.row && isWithin(left, row - 1, diagonal + 1)) op = "delete";
    const length = op === "swap" ? 2 : 1;
    if (op !== "insert") row -= length;
    if (op !== "delete") column -= length;
    edits.push({ op, at: row, toAt: column });
  }
  return edits.reverse();
}
