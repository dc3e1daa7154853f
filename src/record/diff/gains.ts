import { rms, sum } from '../../core/statistics.js';
import type { MotionData } from './motion-data.js';

/**
 * With fewer segments than this, the residuals are a poor estimate of the noise. Slip is then not reported, and a
 * higher noise floor applies.
 */
export const FEW_SEGMENTS = 5;
/** The floor of the residual noise, in wheel tracks. */
const MIN_NOISE = { few: 0.025, many: 0.008 };
export interface Estimate {
  readonly value: number;
  /** The standard error. */
  readonly error: number;
}

type Gains = Record<'distance' | 'turn' | 'veer', Estimate> & Record<'scatter' | 'turnScatter', number>;

/**
 * Least-squares fit of the measured motion to the expected: forward = `distance` × forward, and swing = `turn` × swing
 * + `veer` × forward. The swing is the arc that each wheel rolls in a turn on the spot.
 */
export function fitGains({ segments, track }: MotionData): Gains {
  const forward = segments.map(({ expected }) => expected.forward);
  const actualForward = segments.map(({ actual }) => actual.forward);
  const swing = segments.map(({ expected }) => (expected.turn * track) / 2);
  const actualSwing = segments.map(({ actual }) => (actual.turn * track) / 2);
  const dot = (a: number[], b: number[]): number => sum(a.map((value, at) => value * b[at]));
  // A ridge term keeps a drive that never turned, or never went anywhere, solvable.
  const ridge = 1e-9 * track ** 2;
  const [ff, ss, fs] = [dot(forward, forward) + ridge, dot(swing, swing) + ridge, dot(forward, swing)];
  const determinant = ff * ss - fs * fs;

  const distance = dot(forward, actualForward) / ff;
  const turn = (ff * dot(swing, actualSwing) - fs * dot(forward, actualSwing)) / determinant;
  const veer = (ss * dot(forward, actualSwing) - fs * dot(swing, actualSwing)) / determinant;
  const forwardResidual = rms(actualForward.map((value, at) => value - distance * forward[at]));
  const swingResidual = rms(actualSwing.map((value, at) => value - turn * swing[at] - veer * forward[at]));
  // Few segments can fit well by luck.
  const least = track * MIN_NOISE[segments.length < FEW_SEGMENTS ? 'few' : 'many'];
  const [forwardNoise, swingNoise] = [forwardResidual, swingResidual].map((noise) => Math.max(noise, least));
  return {
    distance: { value: distance, error: forwardNoise / Math.sqrt(ff) },
    turn: { value: turn, error: swingNoise * Math.sqrt(ff / determinant) },
    veer: { value: veer, error: swingNoise * Math.sqrt(ss / determinant) },
    scatter: Math.hypot(forwardResidual, swingResidual) / track,
    // Corrected for the two degrees of freedom that the fit used.
    turnScatter: (swingResidual / track) * Math.sqrt(segments.length / (segments.length - 2)),
  };
}
