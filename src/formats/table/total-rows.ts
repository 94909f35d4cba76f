import { quote } from "../../wording.js";
import type { Source } from "../source.js";
import { isNumber, NumberReader } from "./numbers.js";
import type { Row } from "./row-parser.js";

const WORDS =
  "(?:sub-?|eind)?tota(?:l|ls|les|le|li|al|ux|is)|sum|suma|soma|somme|summe|gesamt\\p{L}*|ergebnis|razem|итого?|всего|[総总總合][計计]";
const LABEL = new RegExp(`^\\s*(?:grand? |общий )?(?:${WORDS})(?: ge\\p{L}+| complessivo| końcowa)?\\s*:?\\s*$`, "iu");
/** Google Ads ends a report with several of these, and some add up rows that it does not list. */
const FOOTER = /^Total: /;
/** `Total zapatos` and `Shoes Total`, but also `Total War`. */
const GROUP_LABEL = /^(?:Total|TOTAL|Subtotal)\b| Total$/;
export const saysTotal = (cell: string): boolean => LABEL.test(cell) || FOOTER.test(cell);
const isLabel = (cell: string): boolean => saysTotal(cell) || GROUP_LABEL.test(cell);
const isBlank = (cell = ""): boolean => /^[\s–—-]*$/.test(cell);
/** Reports capitalise their labels, and people seldom capitalise their queries. */
const isLowerCase = (cell: string): boolean => /^\s*\p{Ll}/u.test(cell);

/** A total of rounded shares may fall a little short of their sum. */
const ROUNDING = 0.99;
/** Smaller numbers, such as a classifier's labels, often add up by chance. */
const SMALLEST_TELLING_SUM = 10;
/** The fewest rows whose sum gives a total away in any language, if they are sorted and if they are not. */
const FEWEST_ROWS = { sorted: 3, unsorted: 10 };
const MOST_COLUMNS = 50;

interface SummedColumn {
  at: number;
  numbers: NumberReader;
  /** Of the first rows, which stand in for those still to come when the total is at the top. */
  sampleSum: number;
  largest: number;
  sum: number;
  sinceLastTotal: number;
  /** The last value while the column only falls, and NaN once it has risen. */
  lowest: number;
}

/**
 * Gives a test, to be called on each row in turn, of whether the row adds up others. "total" can also be a query, so
 * the less a row's words say, the more its numbers have to. `textsAt` are the columns that are read, but not as amounts.
 */
export function totalRowTest(sample: Row[], textsAt: number[], source: Source): (row: Row) => boolean {
  if (source.options.keepTotals) return () => false;
  const columns = summedColumns(sample, source).filter(({ at }) => !textsAt.includes(at));
  const hasGrandTotal = sample.some(({ cells }) => cells.some(saysTotal));
  let [rows, rowsSinceLastTotal, hasTotals] = [0, 0, false];

  const addsUp = (row: Row, column: SummedColumn): boolean => {
    const { cells, line } = row;
    const value = valueIn(row, column);
    const equals = (sum: number) => value > 0 && Math.abs(value - sum) < value * 1e-12;
    const endsGroup = rowsSinceLastTotal > (hasTotals ? 0 : 1) && equals(column.sinceLastTotal);
    const endsAll = rows > 1 && equals(column.sum);
    const isSum = endsGroup || endsAll || (value > column.largest && equals(column.sampleSum));
    const label = cells.find(saysTotal);
    if (label !== undefined && isSum) return true;

    // A total has no id or expected answer.
    const texts = () => textsAt.map((at) => cells[at]).filter((cell) => !isBlank(cell));
    const isTelling = value >= SMALLEST_TELLING_SUM;
    if (cells.some(isLabel)) {
      if (!texts().every(isLabel)) return false;
      if (label === undefined) return isSum && (isTelling || hasGrandTotal);
      if (hasTotals && rowsSinceLastTotal === 0 && FOOTER.test(label)) return true;
      // A report's total may count rows that it does not list.
      const coversAll = value > column.largest && value >= ROUNDING * Math.max(column.sum, column.sampleSum);
      return coversAll && !isLowerCase(label) && (isTelling || cells[column.at].includes("%"));
    }
    const startsAll = rows === 0 && sample.length > FEWEST_ROWS.unsorted && equals(column.sampleSum - value);
    if (!endsAll && !startsAll) return false;
    const words = cells.filter((cell) => !isBlank(cell) && !isNumber(cell));
    if (words.length > 1 || texts().some((cell) => cell !== words[0])) return false;
    if (words.length === 0) return true;
    const isLast = line >= (sample.at(-1)?.line ?? 0);
    const hasEnoughRows = rows >= FEWEST_ROWS[Number.isNaN(column.lowest) ? "unsorted" : "sorted"];
    return isTelling && !isLowerCase(words[0]) && (startsAll || (isLast && hasEnoughRows));
  };
  return (row) => {
    if (!row.isTotal && !columns.some((column) => addsUp(row, column))) {
      for (const column of columns) {
        const value = valueIn(row, column);
        column.sum += value;
        column.sinceLastTotal += value;
        column.lowest = value <= column.lowest ? value : NaN;
      }
      rows++;
      rowsSinceLastTotal++;
      return false;
    }
    if (!hasTotals) {
      const shown = quote(row.cells.filter(Boolean).join(" "));
      const message = `Line ${row.line} (${shown}) adds up other rows, so it is left out, as is any other total. To keep them, set ${source.spell("keepTotals", true)}.`;
      source.warn?.({ code: "total-row", message });
    }
    for (const column of columns) column.sinceLastTotal = 0;
    [rowsSinceLastTotal, hasTotals] = [0, true];
    return true;
  };
}

/** The columns that mostly hold numbers, other than the rows' own. */
function summedColumns(sample: Row[], source: Source): SummedColumn[] {
  const unlabelled = sample.filter(({ cells }) => !cells.some(isLabel));
  return (sample[0]?.cells ?? []).slice(0, MOST_COLUMNS).flatMap((_, at) => {
    const cells = sample.map((row) => row.cells[at] ?? "");
    const isRowNumber = cells.length > 2 && cells.every((cell, row) => Number(cell) === Number(cells[0]) + row);
    if (isRowNumber || cells.filter(isNumber).length * 2 <= cells.length) return [];
    const numbers = new NumberReader(source, cells);
    const values = unlabelled.map((row) => valueIn(row, { at, numbers }));
    const sampleSum = values.reduce((sum, value) => sum + value, 0);
    return { at, numbers, sampleSum, largest: Math.max(0, ...values), sum: 0, sinceLastTotal: 0, lowest: Infinity };
  });
}

function valueIn({ cells, stored }: Row, { at, numbers }: Pick<SummedColumn, "at" | "numbers">): number {
  const exact = stored?.[at];
  return typeof exact === "number" ? exact : numbers.guess(cells[at] ?? "") || 0;
}
