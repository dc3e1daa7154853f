import { nearestWord } from '../../core/suggest.js';
import type { Row } from '../csv.js';
import { fileError, quote } from '../user-file.js';
import { isNumber } from './numbers.js';
import { holdsData, type Table } from './table.js';

/** The header is looked for in this many rows from the top. */
const MAX_HEADER_ROW = 30;
/** A cheap test that skips numeric cells in the search for the header. */
const NUMERIC = /^[-+\d.,e]*$/i;
const SUMMARY = /^(grand |sub)?(totals?|sum|mean|average|avg|min|max|count)\b/i;

export interface ColumnKind {
  /** For messages, and as an example of a heading that is understood. */
  readonly name: string;
  /** Matched against the heading's words, in lower case and separated by single spaces. */
  readonly heading: RegExp;
}

export interface Column {
  /** The heading's words, with any unit that stands under it. */
  readonly words: readonly string[];
  readonly values: readonly number[];
}

/** A table whose columns are found by their headings, in any order and below any title. */
export class Columns {
  private readonly header: Row;
  private readonly headings: readonly string[];
  private readonly data: readonly Row[];

  constructor(
    private readonly table: Table,
    private readonly required: readonly ColumnKind[],
  ) {
    const matches = (cells: Row['cells']): number => {
      const texts = cells.filter((cell) => !NUMERIC.test(cell)).map(wordsOf);
      return required.filter(({ heading }) => texts.some((words) => heading.test(words))).length;
    };
    const candidates = table.rows.slice(0, MAX_HEADER_ROW);
    const best = Math.max(0, ...candidates.map(({ cells }) => matches(cells)));
    const at = candidates.findLastIndex(({ cells }) => best > 0 && matches(cells) === best);
    if (at < 0) throw fileError(table.path, `No row names the columns. ${this.advice()}`);
    this.header = table.rows[at];

    const below = table.rows.slice(at + 1).filter(({ cells }) => matches(cells) < best && !isSummary(cells));
    const first = below.findIndex(({ cells }) => holdsData(cells));
    // A partial header with no numbers below it is probably prose that happens to contain a heading's word.
    if (first < 0 && best < required.length)
      throw fileError(table.path, `This is not a table of figures. ${this.advice()}`);
    if (first < 0)
      throw fileError(table.path, 'There are no figures below the headings. Check that it was saved whole.');
    this.data = below.slice(first, below.findLastIndex(({ cells }) => cells.some(isNumber)) + 1);
    const units = first > 0 ? below[0].cells : [];
    this.headings = this.header.cells.map((cell, column) => wordsOf(`${cell} ${units[column] ?? ''}`));
    const overlong = this.data.find(({ cells }) => cells.slice(this.headings.length).some(isNumber));
    if (overlong) {
      const message =
        'This row has more figures than there are headings. If commas are decimal marks, save with semicolons.';
      throw fileError(table.path, message, { line: overlong.line, column: this.headings.length + 1 });
    }
  }

  /** The file's line for each row of figures. */
  get lines(): number[] {
    return this.data.map(({ line }) => line);
  }

  optional(kind: ColumnKind): Column | undefined {
    const column = this.find(kind);
    if (column === undefined) return undefined;
    const values = this.data.map((row) => this.table.number(row, column, `"${kind.name}" value`));
    return { words: this.headings[column].split(' '), values };
  }

  /** A column of names, if there is one. */
  texts(kind: ColumnKind): string[] | undefined {
    const column = this.find(kind);
    return column === undefined ? undefined : this.data.map((row) => row.cell(column));
  }

  get(kind: ColumnKind): Column {
    const column = this.optional(kind);
    if (column) return column;
    throw this.headerError(0, `There is no "${kind.name}" column. ${this.hint(kind)}${this.advice()}`);
  }

  private headerError(column: number, message: string): Error {
    return fileError(this.table.path, message, { line: this.header.line, column: column + 1 });
  }

  private find({ name, heading }: ColumnKind): number | undefined {
    const found = this.headings.flatMap((words, column) => (heading.test(words) ? [column] : []));
    if (found.length > 1) {
      const both = found.map((column) => quote(this.header.cells[column])).join(' and ');
      throw this.headerError(found[1], `${both} could each be the "${name}" column. Remove or rename one.`);
    }
    return found.at(0);
  }

  private hint({ name }: ColumnKind): string {
    const [word] = name.split(' ');
    const typo = this.headings
      .filter((words) => !this.required.some(({ heading }) => heading.test(words)))
      .flatMap((words) => words.split(' '))
      // Any two very short words are near each other.
      .find((typed) => Math.max(typed.length, word.length) > 3 && nearestWord(typed, [word]));
    return typo === undefined ? '' : `Is ${quote(typo)} meant to be "${word}"? `;
  }

  private advice(): string {
    return `Give the file a header such as: ${this.required.map(({ name }) => name).join(', ')}.`;
  }
}

/**
 * The SI value of the unit in a column's heading. The keys of `units` are regular expressions, and the first that
 * matches counts.
 */
export function unitOf({ words }: Column, units: Readonly<Record<string, number>>): number | undefined {
  const heading = ` ${words.join(' ')} `;
  return Object.entries(units).find(([name]) => new RegExp(` (${name}) `).test(heading))?.[1];
}

function isSummary(cells: Row['cells']): boolean {
  return SUMMARY.test(cells.find(Boolean) ?? '');
}

/** `leftSpeedRpm`, `LEFT_SPEED (RPM)` and `leftspeedrpm` all give `left speed rpm`. */
function wordsOf(heading: string): string {
  return heading
    .slice(0, 100)
    .normalize('NFKC')
    .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
    .toLowerCase()
    .replace(/left|right|speed|rpm|ticks|battery|voltage|command|duty|pwm|%/g, ' $& ')
    .replace('°', ' deg')
    .replace(/[^\p{L}\d%]+/gu, ' ')
    .trim();
}
