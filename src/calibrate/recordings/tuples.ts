import { z } from 'zod';
import { fileError } from '../../core/user-file.js';
import type { Leg } from '../odometry/leg.js';
import type { OdometryRecording } from '../odometry/runs.js';

/** Scan matching between two nearby poses. */
const NOISE = { position: 0.001, heading: 0.01, aim: 0 };
const EXAMPLE = '{ "T": 0.8, "phi_l": 0.5, "phi_r": 0.5, "sm": [0.008, 0, 0] }';

const tuple = z.object({
  T: z.number().positive(),
  phi_l: z.number(),
  phi_r: z.number(),
  sm: z.tuple([z.number(), z.number(), z.number()]),
});

/** Censi's calibration tuples: JSON objects one after another, however they are spread over lines. */
export function readTuples(path: string, text: string): OdometryRecording {
  const sensorLegs = Array.from(text.matchAll(/\{[^{}]*\}?|[^\s,[\]]/g), ({ 0: object, index }): Leg => {
    const parsed = tuple.safeParse(parseOrNothing(object));
    if (!parsed.success) {
      const before = text.slice(0, index);
      const place = { line: before.split('\n').length, column: index - before.lastIndexOf('\n') };
      throw fileError(path, `This is not a whole tuple. Remove it, or write it like ${EXAMPLE}.`, place);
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

function parseOrNothing(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
