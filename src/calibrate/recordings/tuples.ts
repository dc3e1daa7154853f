import { z } from 'zod';
import { nearestWord } from '../../core/suggest.js';
import { parseJson } from '../../files/json.js';
import { placeIn } from '../../files/lines.js';
import { fileError, quote } from '../../files/user-file.js';
import type { Leg } from '../odometry/leg.js';
import type { OdometryRecording } from '../odometry/runs.js';

/** The noise assumed of scan matching between two nearby poses. */
const NOISE = { position: 0.001, heading: 0.01, aim: 0 };
const EXAMPLE = '{ "T": 0.8, "phi_l": 0.5, "phi_r": 0.5, "sm": [0.008, 0, 0] }';

const tuple = z.object({
  T: z.number().positive(),
  phi_l: z.number(),
  phi_r: z.number(),
  sm: z.tuple([z.number(), z.number(), z.number()]),
});

/** Where the first tuple begins, below any title or comments, or -1. */
export function firstTupleIn(text: string): number {
  return text.slice(0, 10_000).search(/^[ \t]*\{[^{}]*"phi_[lr]"/m);
}

/** Censi's calibration tuples: JSON objects one after another, however they are spread over lines. */
export function readTuples(path: string, text: string, start = 0): OdometryRecording {
  if (!/phi/i.test(text))
    throw fileError(
      path,
      `This JSON has no tuples, such as ${EXAMPLE}. If it is from SysId, use "fit motors".`,
    );
  const objects = text.slice(start).matchAll(/\{[^{}]*\}?|[^\s,[\]]/g);
  const sensorLegs = Array.from(objects, ({ 0: object, index }): Leg => {
    const value = parseJson(object);
    const parsed = tuple.safeParse(value);
    if (!parsed.success) {
      const message = `This is not a whole tuple. ${hintFor(value)}Remove it, or write it like ${EXAMPLE}.`;
      throw fileError(path, message, placeIn(text, start + index));
    }
    const { T, phi_l, phi_r, sm } = parsed.data;
    return {
      steps: [{ left: phi_l * T, right: phi_r * T }],
      seen: { x: sm[0], y: sm[1], heading: sm[2] },
      noise: NOISE,
    };
  });
  return { path, runs: [], sensorLegs };
}

function hintFor(value: unknown): string {
  const given = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  const missing = Object.keys(tuple.shape).filter((key) => !given.includes(key));
  for (const key of given.filter((one) => !(one in tuple.shape))) {
    const nearest = nearestWord(key, missing);
    if (nearest !== undefined) return `Is ${quote(key)} meant to be "${nearest}"? `;
  }
  return '';
}
