import { z } from 'zod';
import { InputError } from '../../core/errors.js';
import { suggest } from '../../core/suggest.js';

const schema = z.object({
  size: between(20, 10_000).default(300),
  cells: wholeBetween(2, 100).default(10),
  wallThickness: between(0.1, 100).default(2),
  bodyRadius: between(0.5, 100).default(5),
  track: between(1, 200).default(10),
  maxMotor: between(1, 10_000).default(100),
  walls: oneOf(['slide', 'stop']).default('slide'),
  rayDirection: oneOf(['anticlockwise', 'clockwise']).default('anticlockwise'),
  rayFrame: oneOf(['body', 'world']).default('body'),
  catchGap: between(0, 1000).default(2.5),
  catchThroughWalls: trueOrFalse().default(false),
  turns: wholeBetween(1, 100_000_000).default(6000),
  roundSeconds: between(0.01, 86_400).default(300),
  moveTimeout: between(0.01, 86_400).default(7),
});

/** Lengths are in game units, `roundSeconds` and `moveTimeout` in seconds. docs/maze.md explains each. */
export type MazeSettings = Readonly<z.output<typeof schema>>;

const NAMES = Object.keys(schema.shape);

/** The defaults, with some changed. A value may be typed, or be the text of `--set KEY=VALUE`. */
export function mazeSettings(overrides: Record<string, unknown> = {}): MazeSettings {
  const unknown = Object.keys(overrides).find((name) => !NAMES.includes(name));
  if (unknown !== undefined) {
    throw new InputError(`The maze has no setting ${quoted(unknown)}. ${suggest(unknown, NAMES)}`);
  }
  const parsed = schema.safeParse(overrides);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const name = String(path[0]);
  throw new InputError(`The maze setting ${name} cannot be ${quoted(overrides[name])}. Use ${message}.`);
}

function between(low: number, high: number): z.ZodType<number> {
  const error = `a number from ${low} to ${high}, written like 1200 or 2.5`;
  return z.preprocess(readNumber, z.number({ error }).min(low, { error }).max(high, { error }));
}

function wholeBetween(low: number, high: number): z.ZodType<number> {
  const error = `a whole number from ${low} to ${high}, with no separators`;
  return z.preprocess(readNumber, z.int({ error }).min(low, { error }).max(high, { error }));
}

function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  const readWord = (value: unknown): unknown =>
    typeof value === 'string' ? value.trim().toLowerCase() : value;
  return z.preprocess(readWord, z.enum(words, { error: words.join(' or ') }));
}

function trueOrFalse(): z.ZodType<boolean> {
  return z.union([z.boolean(), z.string().trim().pipe(z.stringbool())], { error: 'true or false' });
}

/** Takes a decimal comma, except where it could as well mark thousands, as in 1,200. */
function readNumber(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const text = value.trim();
  if (text === '' || /^[1-9]\d{0,2},\d{3}$/.test(text)) return value;
  return Number(text.replace(',', '.'));
}

function quoted(value: unknown): string {
  return JSON.stringify(String(value).slice(0, 64));
}
