import { z } from 'zod';
import { InputError } from '../core/errors.js';
import { suggest } from '../core/suggest.js';
import { quote } from '../files/user-file.js';

/** The largest values that any game's counts of turns, and its time limits, may be set to. */
export const MAX_TURNS = 100_000_000;
export const MAX_SECONDS = 86_400;

/** A game's defaults, with some changed. A value may be typed, or be the text of `--set KEY=VALUE`. */
export function readSettings<Schema extends z.ZodObject>(
  game: string,
  schema: Schema,
  overrides: Readonly<Record<string, unknown>>,
): z.output<Schema> {
  const names = Object.keys(schema.shape);
  const unknown = Object.keys(overrides).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new InputError(`There is no ${game} setting ${quote(unknown)}. ${suggest(unknown, names)}`);
  }
  const parsed = schema.safeParse(overrides);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const name = String(path[0]);
  throw new InputError(
    `The ${game} setting ${name} cannot be ${quote(String(overrides[name]))}. Use ${message}.`,
  );
}

export type Setting = number | string | boolean;

/**
 * Reads the settings of a plug-in's game, which has defaults but no schema. Each takes values of its default's type.
 */
export function settingsLike<Own extends Record<string, Setting>>(
  game: string,
  defaults: Own,
  overrides: Readonly<Record<string, unknown>>,
): Own & { readonly turns: number; readonly moveTimeout: number } {
  const number = z.preprocess(readNumber, z.number({ error: 'a number, written like 1200 or 2.5' }));
  const like = (value: Setting): z.ZodType =>
    typeof value === 'number'
      ? number
      : typeof value === 'boolean'
        ? trueOrFalse()
        : z.string({ error: 'text' });
  const schema = z.object({
    ...Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, like(value)])),
    turns: wholeBetween(1, MAX_TURNS),
    moveTimeout: between(0.001, MAX_SECONDS),
  });
  const given = Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined));
  return {
    ...defaults,
    ...readSettings(game, schema, { turns: 2000, moveTimeout: 1, ...defaults, ...given }),
  };
}

export function between(low: number, high: number): z.ZodType<number> {
  const error = `a number from ${low} to ${high}, written like 1200 or 2.5`;
  return z.preprocess(readNumber, z.number({ error }).min(low, { error }).max(high, { error }));
}

export function wholeBetween(low: number, high: number): z.ZodType<number> {
  const error = `a whole number from ${low} to ${high}, with no separators`;
  return z.preprocess(readNumber, z.int({ error }).min(low, { error }).max(high, { error }));
}

export function oneOf<const Choice extends string | number>(choices: readonly Choice[]): z.ZodType<Choice> {
  const read = (value: unknown): unknown =>
    choices.find((choice) => String(choice) === String(value).trim().toLowerCase()) ?? value;
  return z.preprocess(read, z.literal(choices, { error: choices.join(' or ') }));
}

export function trueOrFalse(): z.ZodType<boolean> {
  return z.union([z.boolean(), z.string().trim().pipe(z.stringbool())], { error: 'true or false' });
}

/** Takes a decimal comma, except where it could as well mark thousands, as in 1,200. */
function readNumber(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const text = value.trim();
  if (text === '' || /^[1-9]\d{0,2},\d{3}$/.test(text)) return value;
  return Number(text.replace(',', '.'));
}
