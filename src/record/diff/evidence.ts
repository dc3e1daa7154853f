// The plot that is shown as evidence for each cause.

import { DEGREE, type Point } from '../../core/geometry.js';
import { SIDES } from '../../core/kinematics.js';
import { largest, sum } from '../../core/statistics.js';
import type { Seconds } from '../../core/units.js';
import type { Plot, Series } from '../../files/html/plot.js';
import type { MotionData, Segment } from './motion-data.js';
import type { Speeds } from './motor-log.js';

/** How much of a run a plot of lag shows. */
const WINDOW: Seconds = 2.5;
const GREY = 4;

/** Running totals, from zero. */
function totals(steps: readonly Point[]): Point[] {
  const points = [{ x: 0, y: 0 }];
  for (const [at, { x, y }] of steps.entries()) points.push({ x: points[at].x + x, y: points[at].y + y });
  return points;
}

function besideIdeal(series: readonly Series[], ideal: (x: number) => number): Series[] {
  const xs = series.flatMap(({ points }) => points.at(-1)?.x ?? []);
  const points = [0, largest(xs)].map((x) => ({ x, y: ideal(x) }));
  return [...series, { label: 'a healthy robot', points, style: 'dashed', colour: GREY }];
}

function alongTheWay({ segments, unit }: MotionData, of: (segment: Segment) => number): Point[] {
  return totals(
    segments.map((segment) => ({ x: 1000 * unit * Math.abs(segment.expected.forward), y: of(segment) })),
  );
}

export function distancePlot(motion: MotionData): Plot {
  const points = alongTheWay(
    motion,
    ({ expected, actual }) => 1000 * motion.unit * actual.forward * Math.sign(expected.forward),
  );
  return {
    title: 'Distance covered',
    x: 'expected (mm)',
    y: 'measured (mm)',
    series: besideIdeal([{ label: 'this robot', points }], (x) => x),
  };
}

/**
 * `scale` is the robot's distance gain. Wheels of the wrong size scale its turns by the same factor, so the reference
 * line has that slope.
 */
export function turnPlot({ segments }: MotionData, scale: number): Plot {
  const steps = segments.map(({ expected, actual }) => ({
    x: Math.abs(expected.turn) / DEGREE,
    y: (actual.turn * Math.sign(expected.turn)) / DEGREE,
  }));
  return {
    title: 'Angle turned',
    x: 'expected (degrees)',
    y: 'measured (degrees)',
    series: besideIdeal([{ label: 'this robot', points: totals(steps) }], (x) => scale * x),
  };
}

/** `turnGain` is the share of each expected turn that is made. */
export function veerPlot(motion: MotionData, turnGain: number): Plot {
  const points = alongTheWay(
    motion,
    ({ expected, actual }) =>
      (Math.sign(expected.forward) * (actual.turn - turnGain * expected.turn)) / DEGREE,
  );
  return {
    title: 'Veering',
    x: 'distance driven (mm)',
    y: 'unasked turn to the left (degrees)',
    series: besideIdeal([{ label: 'this robot', points }], () => 0),
  };
}

export function slipPlot({ segments }: MotionData): Plot {
  const points = segments.map(({ expected, actual }, at) => ({
    x: at + 1,
    y: (actual.turn - expected.turn) / DEGREE,
  }));
  return {
    title: 'Heading against the wheels',
    x: 'stretch of the drive',
    y: 'turn not counted (degrees)',
    wholeX: true,
    series: besideIdeal([{ label: 'this robot', points, style: 'dots' }], () => 0),
  };
}

export function strengthPlot(motors: NonNullable<MotionData['motors']>): Plot {
  const series = SIDES.map((side): Series => {
    const { step, expected, actual } = motors[side].speeds;
    const steps = expected.map((speed, at) => ({
      x: 1000 * step * Math.abs(speed),
      y: 1000 * step * actual[at] * Math.sign(speed),
    }));
    return { label: `${side} wheel`, points: totals(steps) };
  });
  return {
    title: "Each wheel's travel",
    x: 'by its duty and calibration (mm)',
    y: 'by its encoder (mm)',
    series: besideIdeal(series, (x) => x),
  };
}

/** Plots the window in which the expected and the measured speed differ most. `expectedBy` labels the expected one. */
export function lagPlot({ step, expected, actual }: Speeds, expectedBy: string): Plot {
  const length = Math.ceil(WINDOW / step);
  const gaps = Array.from({ length: Math.ceil(expected.length / length) }, (_, part) =>
    sum(
      expected
        .slice(part * length, (part + 1) * length)
        .map((speed, at) => Math.abs(speed - (actual[part * length + at] ?? speed))),
    ),
  );
  const from = length * gaps.reduce((worst, gap, part) => (gap > gaps[worst] ? part : worst), 0);
  const shown = (speeds: readonly number[]): Point[] =>
    speeds.slice(from, from + length).map((speed, at) => ({ x: (from + at) * step, y: 1000 * speed }));
  return {
    title: "The left wheel's speed",
    x: 'time (s)',
    y: 'speed (mm/s)',
    series: [
      { label: 'measured', points: shown(actual) },
      { label: expectedBy, points: shown(expected), style: 'dashed', colour: GREY },
    ],
  };
}
