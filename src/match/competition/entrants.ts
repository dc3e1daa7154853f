import { z } from 'zod';
import { nearestWord } from '../../core/suggest.js';
import { readCheckedFile } from '../../files/checked-file.js';
import { type Row, readRows } from '../../files/csv.js';
import { header } from '../../files/fields.js';
import { readText } from '../../files/text.js';
import { fileError, quote } from '../../files/user-file.js';

export const MAX_ENTRANTS = 256;
const MAX_NAME_LENGTH = 80;
const HEADING = /^(team ?name|name|team|entrant|competitor)s?$/i;
/** The last is a character that no file holds, so it reads a list as one column. */
const DELIMITERS = ['\t', ';', ',', '\x1f'];
const TITLE_LINES = 3;

interface Entrant {
  readonly name: string;
  refuse(problem: string): void;
}

/** The names in a YAML file, or in a spreadsheet's CSV. */
export function readEntrants(path: string): string[] {
  const entrants = /\.ya?ml$/i.test(path) ? fromYaml(path) : fromCsv(path);
  if (entrants.length < 2 || entrants.length > MAX_ENTRANTS)
    throw fileError(
      path,
      `An event has from 2 to ${MAX_ENTRANTS} entrants, and this file names ${entrants.length}. Give each a row.`,
    );
  const names = entrants.map(({ name }) => name.normalize().replace(/\s+/g, ' ').trim());
  for (const [at, name] of names.entries()) {
    if (at === names.length - 1 && /^(grand )?totals?:?$/i.test(name))
      entrants[at].refuse(`${quote(name)} could be an entrant or a sum. Remove the row, or move it up.`);
    if (/^[`\s]*$/.test(name)) entrants[at].refuse('This entrant has no name. Give it one, or remove it.');
    if (name.length > MAX_NAME_LENGTH)
      entrants[at].refuse(`A name has at most ${MAX_NAME_LENGTH} characters. Shorten it.`);
    if (names.slice(0, at).some((other) => other.toLowerCase() === name.toLowerCase()))
      entrants[at].refuse(`${quote(name)} is entered twice. Remove one, or tell them apart.`);
  }
  return names;
}

function fromYaml(path: string): Entrant[] {
  const name = z.union([z.string(), z.number()]);
  const entrant = z.preprocess(
    (given) => (typeof given === 'object' ? given : { name: given }),
    z.strictObject({ name }),
  );
  const schema = z.strictObject({ ...header, entrants: z.array(entrant) });
  const { content, refuse, asWritten } = readCheckedFile(path, 'list of entrants', schema);
  return content.entrants.map((one, at) => ({
    // YAML takes 007 for the number 7.
    name: typeof one.name === 'string' ? one.name : (asWritten(['entrants', at, 'name']) ?? String(one.name)),
    refuse: (message) => refuse([{ at: ['entrants', at], message }]),
  }));
}

function fromCsv(path: string): Entrant[] {
  const lines = readText(path, { name: 'list of entrants', maxKilobytes: 256 }).split('\n');
  // Whatever comes before the header is a title.
  for (const [start, line] of lines.slice(0, 50).entries()) {
    const delimiter = DELIMITERS.find((one) => line.replace(/"[^"]*"/g, '').includes(one)) ?? '\x1f';
    const headings = line.split(delimiter).map((cell) => cell.replaceAll('"', '').trim());
    const columns = headings.flatMap((heading, column) => (HEADING.test(heading) ? column : []));
    if (columns.length === 0) continue;
    if (columns.length > 1) {
      const [one, other] = columns.map((column) => quote(headings[column]));
      throw fileError(
        path,
        `Either ${one} or ${other} could hold the entrants' names. Rename the one that does not.`,
        { line: start + 1, column: 1 },
      );
    }
    const rows = readRows(path, lines.slice(start + 1).join('\n'), delimiter, delimiter !== '\t');
    if (filled(headings) === 1 && isTitleOf(path, rows, start + 1)) continue;
    return rows.map((row) => ({
      // The apostrophe is how a spreadsheet is told that this is no formula.
      name: row.cell(columns[0]).replace(/^'(?=[=+\-@])/, ''),
      refuse(problem) {
        throw fileError(path, problem, { line: start + 1 + row.line, column: columns[0] + 1 });
      },
    }));
  }
  const [hint = ''] = cellsOf(lines.slice(0, TITLE_LINES).join(',')).flatMap((cell) => {
    const nearest = nearestWord(cell, ['name', 'team', 'team name']);
    return nearest === undefined ? [] : ` If ${quote(cell)} is that heading, write "${nearest}".`;
  });
  throw fileError(
    path,
    `No column is headed "name" or "team", so the first row could be a title or an entrant. Add that heading above the names.${hint}`,
  );
}

/** Whether the lone heading on `line`, such as "Entrants", has the real headings below it. */
function isTitleOf(path: string, below: readonly Row[], line: number): boolean {
  for (const row of below.slice(0, TITLE_LINES)) {
    const cells = cellsOf(row.cells.join(','));
    const heading = cells.find((cell) => HEADING.test(cell));
    if (heading === undefined) continue;
    if (filled(cells) > 1) return true;
    throw fileError(
      path,
      `${quote(heading)} could be an entrant, or the heading under a title. Remove the title on line ${line}, or move the entrant to the end.`,
      { line: line + row.line, column: 1 },
    );
  }
  return false;
}

function filled(cells: readonly string[]): number {
  return cells.filter(Boolean).length;
}

/** Splits at every possible delimiter, for use before the real one is known. */
function cellsOf(text: string): string[] {
  return text.split(/[\t;,]/).map((cell) => cell.replaceAll('"', '').trim());
}
