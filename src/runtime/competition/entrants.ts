import { z } from 'zod';
import { readRows } from '../../core/csv.js';
import { nearestWord } from '../../core/suggest.js';
import { fileError, problemAt, quote, readText } from '../../core/user-file.js';
import { readCheckedFile } from '../../rig/checked-file.js';
import { header } from '../../rig/fields.js';

export const MOST_ENTRANTS = 256;
const LONGEST_NAME = 80;
const HEADING = /^(team ?name|name|team|entrant|competitor)s?$/i;
/** The last is in no file, and stands for a list with one column. */
const DELIMITERS = ['\t', ';', ',', '\x1f'];
const TITLE_LINES = 3;

interface Entrant {
  readonly name: string;
  refuse(problem: string): void;
}

/** The names in a YAML file, or in a spreadsheet's CSV. */
export function readEntrants(path: string, warn?: (message: string) => void): string[] {
  const entrants = /\.ya?ml$/i.test(path) ? fromYaml(path) : fromCsv(path, warn);
  if (entrants.length < 2 || entrants.length > MOST_ENTRANTS)
    throw fileError(
      path,
      `An event has from 2 to ${MOST_ENTRANTS} entrants, and this file names ${entrants.length}. Give each a row.`,
    );
  const names = entrants.map(({ name }) => name.normalize().replace(/\s+/g, ' ').trim());
  for (const [at, name] of names.entries()) {
    if (at === names.length - 1 && /^(grand )?totals?:?$/i.test(name))
      entrants[at].refuse(`${quote(name)} could be an entrant or a sum. Remove the row, or move it up.`);
    if (/^[`\s]*$/.test(name)) entrants[at].refuse('This entrant has no name. Give it one, or remove it.');
    if (name.length > LONGEST_NAME)
      entrants[at].refuse(`A name has at most ${LONGEST_NAME} characters. Shorten it.`);
    if (names.slice(0, at).some((other) => other.toLowerCase() === name.toLowerCase()))
      entrants[at].refuse(`${quote(name)} is entered twice. Remove one, or tell them apart.`);
  }
  return names;
}

function fromYaml(path: string): Entrant[] {
  const name = z.union([z.string(), z.number().transform(String)]);
  const entrant = z.preprocess(
    (given) => (typeof given === 'object' ? given : { name: given }),
    z.strictObject({ name }),
  );
  const { content, refuse } = readCheckedFile(
    path,
    'list of entrants',
    z.strictObject({ ...header, entrants: z.array(entrant) }),
  );
  return content.entrants.map((one, at) => ({
    ...one,
    refuse: (message) => refuse([{ at: ['entrants', at], message }]),
  }));
}

function fromCsv(path: string, warn?: (message: string) => void): Entrant[] {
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
    // A title such as "Entrants" is a heading too.
    const lower = rows
      .slice(0, TITLE_LINES)
      .find(({ cells }) => cellsOf(cells.join(',')).some((cell) => HEADING.test(cell)));
    if (lower) {
      const message = `This row is taken as an entrant, and line ${start + 1} as the headings. If that line is a title, remove it.`;
      warn?.(problemAt(path, { line: start + 1 + lower.line, column: 1 }, message));
    }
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

/** Roughly, with the delimiter unknown. */
function cellsOf(text: string): string[] {
  return text.split(/[\t;,]/).map((cell) => cell.replaceAll('"', '').trim());
}
