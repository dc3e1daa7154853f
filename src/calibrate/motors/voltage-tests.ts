import { bySide, SIDES, type Side, type Wheels } from '../../core/kinematics.js';
import { leastSquares } from '../../core/least-squares.js';
import { largest, rms, rSquared, sum } from '../../core/statistics.js';
import type { Metres, Seconds, Volts } from '../../core/units.js';
import { FitError } from '../errors.js';

/** In wheel turns a second. A slower wheel counts as still. */
const MIN_SPEED = 0.01;
/** A step test is taken to start this long before the wheels first move: until then the robot was not listening. */
const STEP_LEAD: Seconds = 0.05;
/** Readings that stay exactly the same for longer than this, on a moving robot, are frozen telemetry. */
const FROZEN_AFTER: Seconds = 0.15;
const MIN_ROWS = 20;
const MIN_R2 = 0.8;

export interface VoltageRow {
  readonly time: Seconds;
  readonly volts: Wheels<Volts>;
  /** In wheel turns a second. */
  readonly speed: Wheels;
  /** Every sensor's reading, to tell when they freeze. */
  readonly readings: readonly number[];
}

export interface VoltageTest {
  readonly name: string;
  readonly shape: 'ramp' | 'step';
  readonly direction: 1 | -1;
  readonly rows: readonly VoltageRow[];
}

/** Ramps and steps of voltage, each from rest. */
export interface VoltageTests {
  readonly kind: 'voltage tests';
  readonly tests: readonly VoltageTest[];
  readonly metresPerTurn?: Metres;
}

/** volts = kS·sign(v) + kV·v + kA·dv/dt, with v in m/s. */
export interface Feedforward {
  readonly kS: number;
  readonly kV: number;
  readonly kA: number;
}

export interface Trace {
  readonly name: string;
  readonly direction: 1 | -1;
  readonly rows: readonly { readonly time: Seconds; readonly measured: number; readonly modelled: number }[];
}

export interface FeedforwardFit extends Feedforward {
  readonly uncertainty: Feedforward;
  /** On the backward tests, which are not fitted. */
  readonly heldOutR2: number;
  readonly heldOutRmse: number;
  readonly traces: readonly Trace[];
}

export function fitFeedforward({ tests, metresPerTurn }: VoltageTests): Wheels<FeedforwardFit> {
  const faults = faultsOf(tests);
  if (faults.length > 0) throw new FitError(`${faults.join(' ')} Then run all four tests again.`);
  if (metresPerTurn === undefined) {
    throw new FitError(
      "The file does not say how far a wheel rolls in one turn. Add --metres-per-turn M, the wheel's diameter times π.",
    );
  }
  const cleaned = tests.map(withoutIdleStart);
  return bySide((side) => fitSide(cleaned, side, metresPerTurn));
}

function faultsOf(tests: readonly VoltageTest[]): string[] {
  const rows = tests.flatMap((test) => test.rows);
  const encoders = SIDES.flatMap((side) => {
    if (rows.every(({ speed }) => Math.abs(speed[side]) < MIN_SPEED))
      return [`The ${side} encoder never moves: check its wiring and its channels.`];
    if (sum(rows.map(({ volts, speed }) => volts[side] * speed[side])) < 0)
      return [`The ${side} encoder counts against its motor: invert one of them.`];
    return [];
  });
  const wrongTests = tests.flatMap(({ name, direction, rows }) => {
    if (rows.length < MIN_ROWS) return [`"${name}" is too short.`];
    if (!rows.some(isMoving)) return [`Nothing moves in "${name}".`];
    const driven = sum(rows.map(({ volts }) => volts.left + volts.right));
    return driven * direction > 0 ? [] : [`"${name}" does not drive the way that its name says.`];
  });
  return [...encoders, ...wrongTests];
}

function isMoving({ speed }: VoltageRow): boolean {
  return Math.max(Math.abs(speed.left), Math.abs(speed.right)) > MIN_SPEED;
}

function withoutIdleStart(test: VoltageTest): VoltageTest {
  const start = (test.rows.find(isMoving)?.time ?? 0) - STEP_LEAD;
  return test.shape === 'step' ? { ...test, rows: test.rows.filter(({ time }) => time >= start) } : test;
}

function fitSide(tests: readonly VoltageTest[], side: Side, metresPerTurn: Metres): FeedforwardFit {
  const live = new Map(tests.map((test) => [test, liveRows(test.rows)]));
  const traceOf = (test: VoltageTest, [kS, kV, kA]: readonly number[]): Trace => {
    const speeds = simulate(test.rows, side, { kS, kV, kA });
    const rows = (live.get(test) ?? []).map((at) => ({
      time: test.rows[at].time - test.rows[0].time,
      measured: test.rows[at].speed[side] * metresPerTurn,
      modelled: speeds[at],
    }));
    return { name: test.name, direction: test.direction, rows };
  };
  const forward = tests.filter(({ direction }) => direction > 0);
  const rows = forward.flatMap((test) => test.rows);
  const volts = largest(rows.map((row) => row.volts[side]));
  const kV = volts / largest(rows.map(({ speed }) => speed[side] * metresPerTurn));
  const start = [0.05 * volts, kV, 0.15 * kV];
  if (!start.every((value) => value > 0 && value < Infinity)) throw poorFit(side);
  // Not robust: a robust loss would discard the step test, which is short and is the only source of kA.
  const { values, errors } = leastSquares({
    start,
    sizes: start,
    residuals: (constants) =>
      forward.map((test) => traceOf(test, constants).rows.map((row) => row.measured - row.modelled)),
  });

  const traces = tests.map((test) => traceOf(test, values));
  const heldOut = traces.filter(({ direction }) => direction < 0).flatMap((trace) => trace.rows);
  const misses = heldOut.map(({ measured, modelled }) => measured - modelled);
  const speeds = heldOut.map(({ measured }) => measured);
  const heldOutR2 = rSquared(speeds, misses);
  if (!(heldOutR2 >= MIN_R2 && values[1] > 0 && values[2] > 0)) throw poorFit(side);
  // The residuals are correlated, with only about one independent row per time constant, so the errors are inflated to
  // match.
  const duration = sum(forward.map(({ rows }) => rows[rows.length - 1].time - rows[0].time));
  const inflation = Math.sqrt(Math.max(1, ((values[2] / values[1]) * rows.length) / duration));
  const named = ([kS, kV, kA]: readonly number[]): Feedforward => ({ kS, kV, kA });
  const uncertainty = named(errors.map((error) => error * inflation));
  return { ...named(values), uncertainty, heldOutR2, heldOutRmse: rms(misses), traces };
}

function poorFit(side: Side): FitError {
  return new FitError(
    `The ${side} wheel's forward tests do not predict its backward ones. Check that the robot started each ` +
      'from rest and hit nothing, then run all four again.',
  );
}

/** The indices of the rows whose telemetry is not frozen. */
function liveRows(rows: readonly VoltageRow[]): number[] {
  let changed = rows[0];
  return rows.flatMap((row, at) => {
    if (row.readings.some((reading, sensor) => reading !== changed.readings[sensor])) changed = row;
    return isMoving(row) && row.time - changed.time > FROZEN_AFTER ? [] : [at];
  });
}

/** The speed at each row, from rest, with each voltage held until the next row. */
function simulate(rows: readonly VoltageRow[], side: Side, { kS, kV, kA }: Feedforward): number[] {
  let speed = 0;
  return rows.map(({ time }, at) => {
    if (at === 0) return 0;
    const volts = rows[at - 1].volts[side];
    const steady = (Math.sign(volts) * Math.max(0, Math.abs(volts) - kS)) / kV;
    speed = steady + (speed - steady) * Math.exp((-(time - rows[at - 1].time) * kV) / kA);
    return speed;
  });
}
