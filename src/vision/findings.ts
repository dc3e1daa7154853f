import { millimetres } from '../core/format.js';
import type { Metres } from '../core/units.js';

/** The kinds of finding that stop poses from being reported. */
export const BLOCKING = ['no floor', 'mirrored', 'no fit', 'bumped', 'no picture'] as const;
/** The kinds that are only warnings. */
export const ADVISORY = [
  'misplaced',
  'unseen',
  'turned',
  'size',
  'height',
  'twice',
  'recalibrated',
  'small',
  'blurred',
  'dark',
] as const;

/** Something that is wrong with a camera's view. The message has the cause and the fix. */
export interface Finding {
  readonly kind: (typeof BLOCKING)[number] | (typeof ADVISORY)[number];
  readonly message: string;
}

export function isBlocking({ kind }: Finding): boolean {
  return BLOCKING.some((blocking) => blocking === kind);
}

/** The number of floor markers in a calibration, and the RMS distance between their measured and stated positions. */
export interface Fit {
  readonly markers: number;
  readonly error: Metres;
}

export function describeFit({ markers, error }: Fit): string {
  return `${markers} floor markers fit to ${millimetres(error, 1)} RMS`;
}

/** `marker 3`, or `markers 3, 4 and 7`. */
export function markersCalled(ids: readonly number[]): string {
  return ids.length === 1
    ? `marker ${ids[0]}`
    : `markers ${new Intl.ListFormat('en-GB').format(ids.map(String))}`;
}
