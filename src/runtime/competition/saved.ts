// What the results files of events and tournaments share.
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { fileError, readBytes } from '../../core/user-file.js';

export const RESULTS_VERSION = 1;
export const RESULTS = { name: 'results file', maxKilobytes: 200_000 };

/** Reads one JSON value of a results file. */
export function parseSaved<T>(path: string, text: string, schema: z.ZodType<T>, line = 1): T {
  const refusal = (problem: string): Error => fileError(path, problem, { line, column: 1 });
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw refusal('This is not a results file of this kind of competition, or it was edited. Name another.');
  }
  if (z.object({ version: z.int().gt(RESULTS_VERSION) }).safeParse(value).success)
    throw refusal(
      `This results file is from a newer twinrig, and this one reads version ${RESULTS_VERSION}. Update twinrig.`,
    );
  const { data, error } = schema.safeParse(value);
  if (error === undefined) return data;
  throw refusal(
    `These are not the results of this kind of competition (${error.issues[0].path.join('.')}: ${error.issues[0].message}). Name another file.`,
  );
}

/** The parts in which two plans differ, as words, or undefined if they are the same. */
export function differences(a: object, b: object): string | undefined {
  const [one, other]: Record<string, unknown>[] = [a, b].map((plan) => JSON.parse(JSON.stringify(plan)));
  return (
    Object.keys({ ...one, ...other })
      .filter((key) => !isDeepStrictEqual(one[key], other[key]))
      .join(' and ') || undefined
  );
}

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}

/** Of a file's content, whatever its line ends. What is no file has none. */
export function digestOfFile(path: string | undefined): string | undefined {
  try {
    if (path === undefined || !statSync(path).isFile()) return undefined;
    return digestOf(readBytes(path, RESULTS).toString('latin1').replaceAll('\r', ''));
  } catch {
    return undefined;
  }
}
