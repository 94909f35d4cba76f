/**
 * One step from `from` to `to`, at index `at` of the first and `toAt` of the second. An insert puts `to[toAt]` before
 * `from[at]`; a swap exchanges `from[at]` and `from[at + 1]`.
 */
export interface Edit {
  op: "replace" | "delete" | "insert" | "swap";
  at: number;
  toAt: number;
}

// The step into a cell of the table. Two bits each, so two unrelated sequences of 10,000 take 25 MB.
const KEEP_OR_REPLACE = 0;
const DELETE = 1;
const INSERT = 2;
const SWAP = 3;
const OPS = ["replace", "delete", "insert", "swap"] as const;

const UNREACHABLE = 0x3fff_ffff;
const FIRST_SPARE_EDITS = 4;

/** The steps in the part of the table that a path with few enough edits can reach. */
type Band = (row: number, column: number) => number;

/**
 * The fewest edits that turn `from` into `to`, in order. A swap of neighbours is one edit, and no element is edited
 * twice. Elements are compared with `===`. Time and memory grow with the length times the number of edits.
 */
export function align<T>(from: ArrayLike<T>, to: ArrayLike<T>): Edit[] {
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
  let mostEdits = Math.abs(rows.length - columns.length) + FIRST_SPARE_EDITS;
  let band = fillBand(rows, columns, mostEdits);
  while (!band) {
    mostEdits = Math.min(2 * mostEdits, Math.max(rows.length, columns.length));
    band = fillBand(rows, columns, mostEdits);
  }
  return traceBack(band, rows, columns, start);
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

/** Undefined as soon as it is clear that `mostEdits` are not enough. */
function fillBand(rows: number[], columns: number[], mostEdits: number): Band | undefined {
  const growth = columns.length - rows.length;
  const detour = (mostEdits - Math.abs(growth)) >> 1;
  const lowest = Math.min(0, growth) - detour;
  const highest = Math.max(0, growth) + detour;
  const bytesPerRow = (Math.min(highest - lowest, columns.length) >> 2) + 1;
  const steps = new Uint8Array(rows.length * bytesPerRow);

  let twoAbove = new Int32Array(columns.length + 2);
  let above = twoAbove.map((_, column) => (column <= highest ? column : UNREACHABLE));
  let current = new Int32Array(columns.length + 2);
  for (let row = 1; row <= rows.length; row++) {
    const first = Math.max(1, row + lowest);
    const last = Math.min(columns.length, row + highest);
    const element = rows[row - 1];
    const previousElement = row > 1 ? rows[row - 2] : -1;
    const rowStart = (row - 1) * bytesPerRow;
    let cost = row + lowest <= 0 ? row : UNREACHABLE;
    current[first - 1] = cost;
    for (let column = first; column <= last; column++) {
      const byInsert = cost + 1;
      let step = KEEP_OR_REPLACE;
      cost = above[column - 1];
      if (element !== columns[column - 1]) {
        cost++;
        const isSwap = previousElement === columns[column - 1] && column > 1 && element === columns[column - 2];
        if (isSwap && twoAbove[column - 2] < cost) {
          cost = twoAbove[column - 2] + 1;
          step = SWAP;
        }
        if (above[column] + 1 < cost) {
          cost = above[column] + 1;
          step = DELETE;
        }
        if (byInsert < cost) {
          cost = byInsert;
          step = INSERT;
        }
      }
      current[column] = cost;
      steps[rowStart + ((column - first) >> 2)] |= step << (((column - first) & 3) << 1);
    }
    current[last + 1] = UNREACHABLE;
    // Costs never fall along a diagonal, so the one that ends in the last cell shows the least that is needed.
    if (row + growth >= 0 && current[row + growth] > mostEdits) return undefined;
    [twoAbove, above, current] = [above, current, twoAbove];
  }

  return (row, column) => {
    if (row === 0) return INSERT;
    if (column === 0) return DELETE;
    const place = column - Math.max(1, row + lowest);
    return (steps[(row - 1) * bytesPerRow + (place >> 2)] >> ((place & 3) << 1)) & 3;
  };
}

function traceBack(band: Band, rows: number[], columns: number[], offset: number): Edit[] {
  const edits: Edit[] = [];
  let row = rows.length;
  let column = columns.length;
  while (row > 0 || column > 0) {
    const step = band(row, column);
    const length = step === SWAP ? 2 : 1;
    if (step !== INSERT) row -= length;
    if (step !== DELETE) column -= length;
    if (step === KEEP_OR_REPLACE && rows[row] === columns[column]) continue;
    edits.push({ op: OPS[step], at: offset + row, toAt: offset + column });
  }
  return edits.reverse();
}
