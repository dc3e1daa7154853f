import { millimetres } from '../core/format.js';
import type { Metres } from '../core/units.js';

/** While one of these holds, no pose is given. */
export const BLOCKING = ['no floor', 'mirrored', 'no fit', 'bumped', 'no picture'] as const;
/** Poses are given in spite of these. */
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

/** How many floor markers a calibration rests on, and the RMS distance between where they are seen and their places. */
export interface Fit {
  readonly markers: number;
  readonly error: Metres;
}

export function describeFit({ markers, error }: Fit): string {
  return `${markers} floor markers fit to ${millimetres(error, 1)} RMS`;
}

/** `marker 3`, or `markers 3, 4 and 7`. */
export function markersCalled(ids: readonly number[]): string {
  return ids.length === 1 ? `marker ${ids[0]}` : `markers ${ids.slice(0, -1).join(', ')} and ${ids.at(-1)}`;
}
