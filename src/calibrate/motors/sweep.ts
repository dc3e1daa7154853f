import type { Point } from '../../core/geometry.js';
import { bySide, SIDES, type Side, type Wheels } from '../../core/kinematics.js';
import { largest, mean, median, rms, rSquared, sum } from '../../core/statistics.js';
import type { Volts } from '../../core/units.js';
import { FitError } from '../errors.js';
import { interpolate, isotonicSteps } from '../maths/curves.js';

export const MIN_ROWS = 8;
export const PERCENT_DUTY = '% of full duty';
/** Below this fraction of its top speed, a wheel is taken to be still, with its encoder flickering. */
const STILL_FRACTION = 0.01;
const MIN_R2 = 0.8;

/** Steady wheel speed against the command that was held. */
export interface Sweep {
  readonly kind: 'sweep';
  /** The unit of the commands, as text for a report. */
  readonly unit: string;
  readonly rows: readonly { readonly command: Wheels; readonly rpm: Wheels; readonly battery?: Volts }[];
}

export interface SweptMotor {
  /** Strictly rising, except for the level stretch across the dead band. x is the command and y is in rpm. */
  readonly curve: readonly Point[];
  /** The commands between which the wheel stands. */
  readonly deadBand: { readonly backward: number; readonly forward: number };
  readonly data: readonly Point[];
  /** The errors of every second row, against a curve fitted to the other rows. */
  readonly heldOut: { readonly misses: readonly Point[]; readonly rmse: number; readonly r2: number };
}

export interface SweepFit extends Wheels<SweptMotor>, Pick<Sweep, 'unit'> {
  /** Commands are scaled to what they would be on this battery. */
  readonly voltage?: Volts;
}

export function fitSweep({ rows, unit }: Sweep): SweepFit {
  if (SIDES.some((side) => new Set(rows.map(({ command }) => command[side])).size < MIN_ROWS)) {
    throw new FitError(`A curve needs at least ${MIN_ROWS} different commands. Sweep in smaller steps.`);
  }
  const voltages = rows.flatMap(({ battery }) => (battery ? [battery] : []));
  const voltage = voltages.length > 0 ? median(voltages) : undefined;
  return { ...bySide((side) => fitMotor(dataOf(rows, side, voltage), side)), unit, voltage };
}

function dataOf(rows: Sweep['rows'], side: Side, voltage: Volts | undefined): Point[] {
  const ordered = rows.toSorted((a, b) => a.command[side] - b.command[side]);
  // One reading of the battery is noisier than the sag that it should correct, so a moving average is used.
  const span = Math.min(25, Math.ceil(ordered.length / 20));
  return ordered.map(({ command, rpm }, row) => {
    const battery = mean(
      ordered.slice(Math.max(0, row - span), row + span + 1).flatMap((near) => near.battery || []),
    );
    return { x: voltage && battery ? (command[side] * battery) / voltage : command[side], y: rpm[side] };
  });
}

function fitMotor(data: readonly Point[], side: Side): SweptMotor {
  if (data.every(({ y }) => y === 0)) {
    throw new FitError(`The ${side} wheel never moves. Check its motor and its encoder, and sweep again.`);
  }
  if (sum(data.map(({ x, y }) => x * y)) < 0) {
    throw new FitError(
      `The ${side} wheel turns against its command. Reverse its motor or its encoder, and sweep again.`,
    );
  }
  const fitted = curveThrough(data.filter((_, row) => row % 2 === 0));
  // The last row would lie beyond the curve.
  const others = data.slice(0, -1).filter((_, row) => row % 2 === 1);
  const misses = others.map(({ x, y }) => ({ x, y: y - interpolate(fitted, x) }));
  const [measured, errors] = [others, misses].map((points) => points.map(({ y }) => y));
  const r2 = rSquared(measured, errors);
  if (!(r2 >= MIN_R2)) {
    throw new FitError(
      `The ${side} wheel's speed does not rise steadily with its command. Check that reverse speeds are ` +
        'negative, hold each command until the speed settles, and sweep again.',
    );
  }
  const curve = curveThrough(data);
  const standing = curve.filter(({ y }) => y === 0).map(({ x }) => x);
  const deadBand = { backward: Math.min(0, ...standing), forward: Math.max(0, ...standing) };
  return { curve, deadBand, data, heldOut: { misses, rmse: rms(errors), r2 } };
}

function curveThrough(data: readonly Point[]): Point[] {
  const minSpeed = STILL_FRACTION * largest(data.map(({ y }) => Math.abs(y)));
  const [backward, forward] = [-1, 1].map((sign) =>
    curveOneDirection(
      data.filter(({ x }) => sign * x > 0).map(({ x, y }) => ({ x: sign * x, y: sign * y })),
      minSpeed,
    ),
  );
  const mirrored = backward.map(({ x, y }) => ({ x: 0 - x, y: 0 - y })).reverse();
  return [...mirrored, ...forward.slice(Number(forward[0].x === 0 && backward[0].x === 0))];
}

/** One direction's curve, in magnitudes: the last command at which the wheel stood, then strictly rising. */
function curveOneDirection(data: readonly Point[], minSpeed: number): Point[] {
  const pooled = isotonicSteps(data).filter(({ y }) => y > minSpeed);
  const standing = data.filter(({ x, y }) => y <= minSpeed && x < (pooled[0]?.x ?? Infinity));
  return [{ x: Math.max(0, largest(standing.map(({ x }) => x))), y: 0 }, ...pooled];
}
