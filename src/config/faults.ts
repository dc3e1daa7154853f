import { z } from 'zod';
import { InputError } from '../core/errors.js';
import { suggest } from '../core/suggest.js';
import type { Seconds } from '../core/units.js';
import { readCheckedFile } from '../files/checked-file.js';
import { header } from '../files/fields.js';
import { type Dimension, parseQuantity } from '../files/quantity.js';
import { quote } from '../files/user-file.js';

const MAX_FAULTS = 200;
const FOREVER = Infinity;
const BOARD_LINK = { link: 'board', way: 'both' } as const;
const LEFT_WHEEL = { wheel: 'left' } as const;

/**
 * For each kind of fault: what it acts on, and the keys that it takes, with their defaults. docs/faults.md explains
 * them.
 */
export const FAULT_KINDS = {
  drop: { on: 'link', for: FOREVER, share: 0.05, ...BOARD_LINK },
  corrupt: { on: 'link', for: FOREVER, share: 0.01, ...BOARD_LINK },
  split: { on: 'link', for: FOREVER, share: 0.5, ...BOARD_LINK },
  duplicate: { on: 'link', for: FOREVER, share: 0.1, ...BOARD_LINK },
  delay: { on: 'link', for: FOREVER, by: 0.03, ...BOARD_LINK },
  stall: { on: 'link', for: 1, ...BOARD_LINK },
  unplug: { on: 'link', for: 2, link: 'board' },
  'broker-restart': { on: 'link', for: 2 },
  retained: { on: 'link', for: 1 },
  'duplicate-id': { on: 'link', for: 3 },
  'second-host': { on: 'link', for: 3 },
  reboot: { on: 'twin', for: 0.5 },
  'brown-out': { on: 'twin', for: 0.05 },
  block: { on: 'twin', for: 1 },
  overflow: { on: 'twin', bytes: 40 },
  wrap: { on: 'twin' },
  'emergency-stop': { on: 'twin', for: FOREVER },
  'dead-encoder': { on: 'twin', for: FOREVER, ...LEFT_WHEEL },
  'reversed-encoder': { on: 'twin', for: FOREVER, ...LEFT_WHEEL },
  'stalled-wheel': { on: 'twin', for: FOREVER, ...LEFT_WHEEL },
  'flat-battery': { on: 'twin', for: FOREVER, share: 0.3 },
  'silent-lidar': { on: 'twin', for: 2 },
  'pick-up': { on: 'twin', for: 2 },
  'small-wheels': { on: 'twin', for: FOREVER, share: 0.1 },
  'wide-track': { on: 'twin', for: FOREVER, share: 0.1 },
  'weak-wheel': { on: 'twin', for: FOREVER, share: 0.3, ...LEFT_WHEEL },
  slip: { on: 'twin', for: FOREVER, share: 0.3 },
  lag: { on: 'twin', for: FOREVER, by: 0.1 },
  walker: { on: 'twin', for: FOREVER },
  bystanders: { on: 'twin', for: 3, share: 1 / 3 },
  throw: { on: 'bot' },
  hang: { on: 'bot' },
  loop: { on: 'bot' },
  flood: { on: 'bot' },
  exit: { on: 'bot' },
  nan: { on: 'bot' },
  huge: { on: 'bot', for: 1 },
} as const;

export type FaultKind = keyof typeof FAULT_KINDS;
export type FaultOn<Place> = {
  [Kind in FaultKind]: (typeof FAULT_KINDS)[Kind]['on'] extends Place ? Kind : never;
}[FaultKind];

/** A fault to inject into a run. A number is in seconds or is a fraction, and a string has its unit: `80 ms`, `5%`. */
export interface FaultSpec {
  readonly kind: FaultKind;
  /** A robot's id, or for a bot's fault its seat. By default every robot, or the first seat. */
  readonly robot?: string;
  /** When it begins, counted from the game's first move. The default is 0. */
  readonly at?: number | string;
  readonly for?: number | string;
  /** The period with which it repeats. */
  readonly every?: number | string;
  readonly share?: number | string;
  readonly by?: number | string;
  readonly bytes?: number;
  readonly wheel?: 'left' | 'right';
  readonly link?: 'board' | 'lidar';
  readonly way?: 'to-robot' | 'from-robot' | 'both';
}

/** A fault with every default filled in. */
export interface Fault extends Required<Pick<FaultSpec, 'kind' | 'bytes' | 'wheel' | 'link' | 'way'>> {
  readonly robot?: string;
  readonly at: Seconds;
  readonly for: Seconds;
  readonly every?: Seconds;
  readonly share: number;
  readonly by: Seconds;
}

function amount(
  dimension: Dimension,
  min: number,
  max: number,
  range: string,
): z.ZodOptional<z.ZodType<number>> {
  return z
    .union([z.number(), z.string()])
    .transform((given, context) => {
      const isBare = typeof given === 'number' || /^\s*(\d*[.,])?\d+\s*$/.test(given);
      const reading = isBare
        ? { value: Number(String(given).replace(',', '.')) }
        : parseQuantity(given, dimension);
      if ('value' in reading && reading.value >= min && reading.value <= max) return reading.value;
      context.addIssue('problem' in reading ? reading.problem : `Give ${range}.`);
      return z.NEVER;
    })
    .optional();
}

function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  const error = ({ input }: { input?: unknown }): string =>
    `There is no ${quote(String(input ?? ''))}. ${suggest(String(input), words)}`;
  return z.preprocess(
    (given) => (typeof given === 'string' ? given.trim().toLowerCase() : given),
    z.literal(words, { error }),
  );
}

const fields = z.strictObject({
  kind: oneOf(Object.keys(FAULT_KINDS) as FaultKind[]),
  robot: z.coerce.string().optional(),
  at: amount('time', 0, 86_400, 'from 0 s to a day'),
  for: amount('time', 0.001, 86_400, 'from 1 ms to a day'),
  every: amount('time', 0.05, 86_400, 'from 50 ms to a day'),
  share: amount('percentage', 0, 1, 'from 0% to 100%, with the % sign'),
  by: amount('time', 0, 10, 'from 0 ms to 10 s, with its unit'),
  bytes: z.coerce.number().int().min(1).max(100_000).optional(),
  wheel: oneOf(['left', 'right']).optional(),
  link: oneOf(['board', 'lidar']).optional(),
  way: oneOf(['to-robot', 'from-robot', 'both']).optional(),
});

const faultSchema = fields.superRefine((given, context) => {
  const defaults = FAULT_KINDS[given.kind];
  const allowedKeys = [
    'robot',
    'at',
    ...(defaults.on === 'bot' ? [] : ['every']),
    ...Object.keys(defaults).slice(1),
  ];
  const refuse = (key: string, message: string): void =>
    context.addIssue({ code: 'custom', path: [key], message });
  for (const [key, value] of Object.entries(given)) {
    if (key !== 'kind' && value !== undefined && !allowedKeys.includes(key))
      refuse(key, `"${given.kind}" does not take this. It takes ${allowedKeys.join(', ')}.`);
  }
  if (given.every !== undefined && given.every <= withDefaults(given).for)
    refuse('every', 'The fault would repeat before it has ended. Give a shorter "for".');
});

/** Reads a fault from an object, or from a text such as `unplug,at=5s,for=2s`. */
export function readFault(given: FaultSpec | string): Fault {
  const written = typeof given === 'string' ? parseFaultText(given) : given;
  const { data, error } = faultSchema.safeParse(written);
  if (data) return withDefaults(data);
  const [issue] = error.issues;
  const problem =
    issue.code === 'unrecognized_keys'
      ? `there is no key ${quote(issue.keys[0])}. ${suggest(issue.keys[0], Object.keys(fields.shape))}`
      : `${issue.path.join('.')}: ${issue.message}`;
  throw new InputError(
    `The fault ${quote(typeof given === 'string' ? given : String(given?.kind))}: ${problem}`,
  );
}

export function readFaultFile(path: string): Fault[] {
  const schema = z.strictObject({ ...header, faults: z.array(faultSchema).max(MAX_FAULTS) });
  return readCheckedFile(path, 'fault file', schema).content.faults.map(withDefaults);
}

function parseFaultText(text: string): object {
  const [kind, ...pairs] = text.trim().split(/[\s,;]+(?=[a-z]+ ?=)/i);
  return {
    kind,
    ...Object.fromEntries(
      pairs.map((pair) => pair.split(/ ?= ?(.*)/s)).map(([key, value]) => [key.toLowerCase(), value]),
    ),
  };
}

function withDefaults(given: z.output<typeof fields>): Fault {
  const { on: _place, ...defaults } = FAULT_KINDS[given.kind];
  const stated = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  return {
    at: 0,
    for: 0,
    share: 0,
    by: 0,
    bytes: 0,
    ...LEFT_WHEEL,
    ...BOARD_LINK,
    ...defaults,
    ...stated,
    kind: given.kind,
  };
}
