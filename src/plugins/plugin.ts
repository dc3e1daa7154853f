import { z } from 'zod';
import { InputError, messageOf } from '../core/errors.js';
import { nearestWord } from '../core/suggest.js';
import { printable, quote } from '../files/user-file.js';
import type { Driver } from './driver.js';
import type { PoseSensor } from './sensor.js';

/** The part of a `GameDefinition` that this layer can know, since match/ is above it. */
export interface GamePlugin {
  readonly kind: 'game';
  readonly name: string;
}

export type Plugin = GamePlugin | Driver | PoseSensor;

export interface PluginOptions {
  /** Your own games, drivers and pose sensors, for this run alone. */
  readonly plugins?: readonly Plugin[];
}

type Kind = Plugin['kind'];

export const BUNDLED_NAMES: Readonly<Record<Kind, readonly string[]>> = {
  game: ['maze', 'soccer', 'droidwarz'],
  driver: ['twinrig', 'firmata', 'ros-arduino-bridge'],
  sensor: ['twinrig'],
};

const NAME_RULE = 'up to 32 lower-case letters, digits, "-" and "_"';
const WATCHDOG_RULE =
  'the seconds after which the board stops its motors by itself when commands cease, or false if it never does';

export const pluginName = z.string(NAME_RULE).regex(/^[a-z0-9][a-z0-9_-]{0,31}$/, NAME_RULE);
export const aFunction = z.custom((value) => typeof value === 'function', 'a function');
const defaults = z.record(z.string(), z.json('plain data'), 'an object of default values').optional();

const device = { name: pluginName, options: defaults, connect: aFunction };
const SHAPES: Readonly<Record<Kind, z.ZodType>> = {
  game: z.object({ name: pluginName, setUp: aFunction, describe: aFunction, truths: z.array(z.string()) }),
  driver: z.object({
    ...device,
    watchdog: z.union([z.number().positive(WATCHDOG_RULE), z.literal(false)], WATCHDOG_RULE),
    speedLoop: z.boolean('true or false').optional(),
  }),
  sensor: z.object(device),
};

/** Plain JavaScript checks no types, so a plug-in's shape is checked before any of it runs. */
export function checkShape(what: string, shape: z.ZodType, value: unknown): void {
  const [issue] = shape.safeParse(value).error?.issues ?? [];
  if (!issue) return;
  const part = issue.path.length > 0 ? `its "${printable(issue.path.join('.'))}"` : 'it';
  throw new InputError(`${what} is malformed: ${part} must be ${issue.message}.`);
}

/** Refuses a malformed plug-in, and two of one kind with one name. One that is given twice counts once. */
export function checkPlugins(plugins: unknown = []): Plugin[] {
  if (!Array.isArray(plugins)) throw new InputError('Give the plug-ins as a list, as in plugins: [mine].');
  const checked = [...new Set(plugins)].map(checkedPlugin);
  for (const [index, { kind, name }] of checked.entries()) {
    if (BUNDLED_NAMES[kind].includes(name))
      throw new InputError(`twinrig has a ${kind} called "${name}" of its own. Rename the plug-in.`);
    if (checked.slice(0, index).some((other) => other.kind === kind && other.name === name))
      throw new InputError(`Two plug-ins are both the ${kind} "${name}". Rename one, or leave it out.`);
  }
  return checked;
}

function checkedPlugin(value: unknown): Plugin {
  if (typeof value === 'string')
    throw new InputError(
      `${quote(value)} is text, not a plug-in. Import its file, and give what that exports.`,
    );
  if ('default' in Object(value))
    throw new InputError(
      'This is a whole module, not a plug-in. Give its "default", or set "type": "module" in package.json.',
    );
  const { kind, name } = (value ?? {}) as Partial<Plugin>;
  if (kind === undefined || !Object.hasOwn(SHAPES, kind))
    throw new InputError('A plug-in must be what defineGame, defineDriver or defineSensor returns.');
  checkShape(`The ${kind} ${quote(String(name))}`, SHAPES[kind], value);
  return value as Plugin;
}

export function findPlugin<K extends Kind>(
  kind: K,
  name: string,
  plugins: readonly Plugin[] | undefined,
): Extract<Plugin, { kind: K }> | undefined {
  return checkPlugins(plugins).find(
    (plugin): plugin is Extract<Plugin, { kind: K }> => plugin.kind === kind && plugin.name === name,
  );
}

/** The fix for a name that neither twinrig nor these plug-ins have. */
export function fixForUnknown(kind: Kind, name: string, plugins: readonly Plugin[] = []): string {
  const known = [...BUNDLED_NAMES[kind], ...plugins.flatMap((one) => (one.kind === kind ? one.name : []))];
  const nearest = nearestWord(name, known);
  const choices = nearest === undefined ? `Use one of: ${known.join(', ')}.` : `Did you mean "${nearest}"?`;
  return `${choices} If it is a plug-in's, add --plugin FILE, or the "plugins" option in a program.`;
}

/** The message of a plug-in's error, with the file and line that threw it. */
export function describeThrow(error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const place = /^\s+at .*[/\\]([^/\\?]+?)(?:\?.*?)?(:\d+):\d+\)?$/m.exec(stack);
  return printable(messageOf(error).replace(/\.$/, '') + (place ? ` (${place[1]}${place[2]})` : ''));
}
