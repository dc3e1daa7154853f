import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { messageOf } from '../core/errors.js';
import { fileError } from './user-file.js';

export type Cell = string | number | undefined;

export class Row {
  constructor(
    readonly line: number,
    readonly cells: readonly string[],
  ) {}

  /** Empty past the row's end. */
  cell(column: number): string {
    return this.cells[column] ?? '';
  }
}

/** The non-empty rows, with their cells trimmed. `ltrim` allows spaces before an opening quote. */
export function readRows(path: string, text: string, delimiter: string, ltrim: boolean): Row[] {
  const rows: Row[] = [];
  // csv-parse is six times slower on rows that differ in length from the first, which may be a title. So we prepend an
  // empty row with as many cells as a row from the middle, and subtract it from line numbers.
  const [, typical = ''] = text.slice(text.length / 2).split('\n', 2);
  const paddingRow = `${delimiter.repeat(typical.split(delimiter).length - 1)}\n`;
  try {
    parse(paddingRow + text.replaceAll('\x1a', ''), {
      delimiter,
      ltrim,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      on_record(record: string[], { lines }) {
        const cells = record.map((cell) => cell.trim());
        if (cells.some(Boolean)) rows.push(new Row(lines - 1, cells));
        return null;
      },
    });
  } catch (error) {
    const cause = messageOf(error).replace(/(?<=at line )\d+/, (line) => String(Number(line) - 1));
    throw fileError(path, `This is not readable as CSV (${cause}). Save it again as CSV.`);
  }
  return rows;
}

/** One row of CSV. Text that a spreadsheet would take for a formula gets the apostrophe that keeps it text. */
export function csvRow(cells: readonly Cell[]): string {
  return stringify([cells], {
    eof: false,
    // The library's own `escape_formulas` would also turn negative numbers into text.
    cast: { string: (text) => (/^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text) },
    // Where the comma is the decimal mark, spreadsheets split at semicolons.
    quoted_match: /[;\t\r\n]/,
  });
}
