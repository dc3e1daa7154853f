export type Cell = string | number | undefined;

/** One row of CSV. Text that a spreadsheet would take for a formula gets the apostrophe that keeps it text. */
export function csvRow(cells: readonly Cell[]): string {
  return cells.map((cell) => (typeof cell === 'string' ? csvText(cell) : String(cell ?? ''))).join(',');
}

function csvText(text: string): string {
  const inert = /^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text;
  // Where the comma is the decimal mark, spreadsheets split at semicolons.
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
