import { rms, sum } from '../../core/statistics.js';
import type { MotionData } from './motion-data.js';

/** Fewer than this say too little of their own noise. Slip is then not named, and the noise is taken to be high. */
export const FEW_SEGMENTS = 5;
/** In tracks. */
const LEAST_NOISE = { few: 0.025, many: 0.008 };
export interface Estimate {
  readonly value: number;
  readonly error: number;
}

type Gains = Record<'distance' | 'turn' | 'veer', Estimate> & Record<'scatter' | 'turnScatter', number>;

/** Least-squares fit of the actual motion as `distance` × forward, and `turn` × swing + `veer` × forward. A swing is a wheel's share of a turn. */
export function fitGains({ segments, track }: MotionData): Gains {
  const forward = segments.map(({ expected }) => expected.forward);
  const went = segments.map(({ actual }) => actual.forward);
  const swing = segments.map(({ expected }) => (expected.turn * track) / 2);
  const swung = segments.map(({ actual }) => (actual.turn * track) / 2);
  const dot = (a: number[], b: number[]): number => sum(a.map((value, at) => value * b[at]));
  // A ridge term keeps a drive that never turned, or never went anywhere, solvable.
  const ridge = 1e-9 * track ** 2;
  const [ff, ss, fs] = [dot(forward, forward) + ridge, dot(swing, swing) + ridge, dot(forward, swing)];
  const determinant = ff * ss - fs * fs;

  const distance = dot(forward, went) / ff;
  const turn = (ff * dot(swing, swung) - fs * dot(forward, swung)) / determinant;
  const veer = (ss * dot(forward, swung) - fs * dot(swing, swung)) / determinant;
  const along = rms(went.map((value, at) => value - distance * forward[at]));
  const round = rms(swung.map((value, at) => value - turn * swing[at] - veer * forward[at]));
  // Few segments can fit well by luck.
  const least = track * LEAST_NOISE[segments.length < FEW_SEGMENTS ? 'few' : 'many'];
  const [alongNoise, roundNoise] = [along, round].map((noise) => Math.max(noise, least));
  return {
    distance: { value: distance, error: alongNoise / Math.sqrt(ff) },
    turn: { value: turn, error: roundNoise * Math.sqrt(ff / determinant) },
    veer: { value: veer, error: roundNoise * Math.sqrt(ss / determinant) },
    scatter: Math.hypot(along, round) / track,
    // Two gains were fitted to it.
    turnScatter: (round / track) * Math.sqrt(segments.length / (segments.length - 2)),
  };
}
