// Parsing and checks that the results files of events and of tournaments share.

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { nearestWord } from '../../core/suggest.js';
import { parseJson } from '../../files/json.js';
import { fileError, quote } from '../../files/user-file.js';

export const RESULTS_VERSION = 1;
export const RESULTS = { name: 'results file', maxKilobytes: 200_000 };

type Competition = 'event' | 'tournament';

const KINDS = {
  event: {
    key: 'event',
    name: 'an ITURO event',
    command: 'twinrig serve --entrants',
    standings: 'run its "twinrig serve" command again with --csv or --report',
  },
  tournament: {
    key: 'plan',
    name: 'a tournament',
    command: 'twinrig tournament',
    standings: 'give this file to "twinrig merge"',
  },
} as const;

/** Reads the JSON value that a results file begins with, which says what kind of competition it is from. */
export function parseHead<T>(
  path: string,
  text: string,
  schema: z.ZodType<T>,
  kind: Competition,
  line = 1,
): T {
  const refusal = (problem: string): Error => fileError(path, problem, { line, column: 1 });
  const [wanted, other] = [KINDS[kind], KINDS[kind === 'event' ? 'tournament' : 'event']];
  const fix = `Name a file that "${wanted.command}" wrote`;
  // A tournament's file is JSON only line by line.
  const head = parseJson(text) ?? parseJson(text.split('\n', 1)[0]);
  if (z.object({ version: z.int().gt(RESULTS_VERSION) }).safeParse(head).success)
    throw refusal(
      `This results file is from a newer twinrig, and this one reads version ${RESULTS_VERSION}. Update twinrig.`,
    );
  const has = (key: string): boolean => typeof head === 'object' && head !== null && key in head;
  if (has(wanted.key)) return parseSaved(path, text, schema, line);
  throw refusal(
    has(other.key)
      ? `These are the results of ${other.name}, not of ${wanted.name}. For its standings, ${other.standings}. Otherwise ${fix.toLowerCase()}.`
      : `These are not the results of ${wanted.name}, or they were edited or cut short. ${fix}.`,
  );
}

/** Reads one JSON value of a file that is known to hold results. */
export function parseSaved<T>(path: string, text: string, schema: z.ZodType<T>, line: number): T {
  const damaged = (cause: string): Error =>
    fileError(
      path,
      `These results were edited or damaged: ${cause}. Undo that, copy the file again, or play the games again into a new one.`,
      { line, column: 1 },
    );
  const value = parseJson(text);
  if (value === undefined) throw damaged('this is not valid JSON');
  const { data, error } = schema.safeParse(value, { error: explain });
  if (error === undefined) return data;
  // A misspelt key is also a missing one.
  const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0];
  throw damaged(`${issue.path.length > 0 ? quote(issue.path.join('.')) : 'this'} ${issue.message}`);
}

function explain(issue: z.core.$ZodRawIssue): string {
  if (issue.code !== 'unrecognized_keys')
    return issue.input === undefined ? 'is missing' : 'has a value that twinrig does not write';
  const [key] = issue.keys;
  const nearest = nearestWord(key, issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : []);
  return `has the unknown key ${quote(key)}${nearest === undefined ? '' : `, perhaps for "${nearest}"`}`;
}

/** Names the fields in which two plans differ, as in "seed and settings". It is undefined if they are equal. */
export function differences(a: object, b: object): string | undefined {
  const [one, other]: Record<string, unknown>[] = [a, b].map((plan) => JSON.parse(JSON.stringify(plan)));
  const changed = Object.keys({ ...one, ...other }).filter((key) => !isDeepStrictEqual(one[key], other[key]));
  return changed.join(' and ') || undefined;
}
