import writeXlsx from "write-excel-file/node";

/** An .xlsx file with these sheets, each a list of rows. */
export function workbookOf(sheets): Promise<Buffer> {
  return writeXlsx(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
}
