import { type Row, readRows } from '../csv.js';
import { readText } from '../text.js';
import { fileError, quote } from '../user-file.js';
import { type DecimalMark, isNumber, markOf, parseNumber } from './numbers.js';

export const RECORDING = { name: 'recording', maxKilobytes: 50_000 };
/** A comment starts with #, but a spreadsheet's error values, such as #N/A and #DIV/0!, are not comments. */
const COMMENT = /^#(?!N\/?[AV]$|[A-Z/0]+[!?]$)/;
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLED_LINES = 50;

/** A CSV file however a spreadsheet saved it: any usual delimiter, either decimal mark, no empty rows. */
export class Table {
  readonly rows: readonly Row[];
  private readonly delimiter: string;
  private mark: DecimalMark | 'either' | undefined;

  constructor(
    readonly path: string,
    text: string = readText(path, RECORDING),
  ) {
    this.delimiter = delimiterOf(text);
    const spaced = this.delimiter === ' ' ? text.replace(/ +/g, ' ').replace(/^ | $/gm, '') : text;
    this.rows = readRows(path, spaced, this.delimiter, this.delimiter !== ' ').filter(
      (row) => !COMMENT.test(row.cell(0)),
    );
  }

  /** The number in a cell. `what` names its column in a refusal. */
  number(row: Row, column: number, what: string): number {
    const cell = row.cell(column);
    const place = { line: row.line, column: column + 1 };
    this.mark ??= this.findMark();
    if (this.mark === 'either' && markOf(cell) === 'either') {
      const advice =
        'It could have a thousands separator or decimals. Save the file with no thousands separators';
      throw fileError(this.path, `${quote(cell)} is ambiguous. ${advice}, or with more decimals.`, place);
    }
    const value = parseNumber(cell, this.mark === ',' ? ',' : '.');
    if (Number.isFinite(value)) return value;
    const found = cell === '' ? 'is missing' : `is ${quote(cell)}, which is not a number`;
    throw fileError(this.path, `The ${what} ${found}. Correct it, or remove the row.`, place);
  }

  private findMark(): DecimalMark | 'either' {
    for (const { cells } of this.rows) {
      if (!holdsData(cells)) continue;
      const proven = cells.map(markOf).find((mark) => mark === '.' || mark === ',');
      if (proven) return proven;
    }
    // In a comma-separated file with no commas inside its numbers, a point is a decimal point.
    const quotedCommas = this.rows.some(({ cells }) => holdsData(cells) && cells.join('').includes(','));
    return this.delimiter === ',' && !quotedCommas ? '.' : 'either';
  }
}

/** Whether a row holds numbers, unlike a title, a header or a note. */
export function holdsData(cells: readonly string[]): boolean {
  return cells.filter(isNumber).length >= 2;
}

/** The first delimiter that most lines contain. The comma is tried last, since it may be the decimal mark. */
function delimiterOf(text: string): string {
  const lines = text
    .slice(0, 100_000)
    .replace(/"[^"\n]*"/g, '0')
    .split('\n')
    .filter((line) => /\d/.test(line))
    .slice(0, SAMPLED_LINES);
  const common = (delimiter: string): boolean =>
    lines.filter((line) => line.trim().includes(delimiter)).length > lines.length / 2;
  return DELIMITERS.find(common) ?? ' ';
}
