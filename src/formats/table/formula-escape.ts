// Cells that already start with apostrophes get one more, so that taking one off always gives back the cell.
const FORMULA = /^'*[=+\-@\t\r\n＝＋－＠]/;
const PLAIN_NUMBER = /^[+-][.,]?\d[\d.,]*(?:[eE][+-]?\d+)?%?$/;

function needsEscape(cell: string): boolean {
  return FORMULA.test(cell) && !PLAIN_NUMBER.test(cell);
}

/** Makes a spreadsheet show the cell as text instead of running it. */
export function escapeFormula(cell: string): string {
  return needsEscape(cell) ? `'${cell}` : cell;
}

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && needsEscape(cell.slice(1)) ? cell.slice(1) : cell;
}
