import { inverse, Matrix, solve } from 'ml-matrix';
import { median, sum, sumOfSquares } from './statistics.js';

const MAX_ITERATIONS = 60;
const DIFFERENCE_STEP = 1e-6;
const STEP_TOLERANCE = 1e-7;
/** In median sizes of an observation's residual: where its weight has fallen to a half. */
const CAUCHY_SCALE = 3;
const OUTLIER_WEIGHT = 0.2;

export interface Problem {
  readonly start: readonly number[];
  /** The rough size of each parameter, never zero. */
  readonly sizes: readonly number[];
  /** One list for each observation. An observation is weighted as a whole. */
  readonly residuals: (parameters: readonly number[]) => readonly (readonly number[])[];
  /** Whether to use the Cauchy loss, which gives outliers little weight. */
  readonly robust?: boolean;
  /** The least that the residuals' standard deviation is taken to be: a few can be small by luck. */
  readonly minStdDev?: number;
  readonly maxIterations?: number;
}

export interface Solution {
  readonly values: readonly number[];
  /** One standard deviation each, from the scatter of the residuals. Huge for an unobservable parameter. */
  readonly errors: readonly number[];
  /** For each observation, whether it was all but ignored. */
  readonly outliers: readonly boolean[];
}

/** Levenberg-Marquardt, reweighted at every step if robust. */
export function leastSquares(problem: Problem): Solution {
  const { sizes, residuals } = problem;
  let values = problem.start;
  let damping = 1e-6;
  for (let iteration = 1; ; iteration++) {
    const present = residuals(values);
    const weights = problem.robust ? cauchyWeights(present, problem.minStdDev) : present.map(() => 1);
    const cost = (of: typeof present): number => sum(of.map((one, at) => weights[at] * sumOfSquares(one)));
    const { normal, gradient } = linearise(problem, values, present, weights);
    const damped = (by: number): Matrix =>
      Matrix.diag(normal.diag().map((entry) => by * entry + 1e-18)).add(normal);

    let moved = 0;
    for (; damping < 1e6 && moved === 0; damping *= 10) {
      const step = solve(damped(damping), gradient).to1DArray();
      const next = values.map((value, at) => value - step[at] * sizes[at]);
      if (!(cost(residuals(next)) < cost(present))) continue;
      [values, moved, damping] = [next, Math.max(...step.map(Math.abs)), Math.max(1e-12, damping / 100)];
    }
    if (moved > STEP_TOLERANCE && iteration < (problem.maxIterations ?? MAX_ITERATIONS)) continue;

    const freedom = sum(present.map((one, at) => weights[at] * one.length)) - values.length;
    const variance = Math.max(cost(present) / Math.max(1, freedom), (problem.minStdDev ?? 0) ** 2);
    const inverseDiagonal = inverse(damped(1e-12)).diag();
    return {
      values,
      errors: inverseDiagonal.map((entry, at) => sizes[at] * Math.sqrt(Math.abs(entry) * variance)),
      outliers: weights.map((weight) => weight < OUTLIER_WEIGHT),
    };
  }
}

/** The coefficients with which `rows` best add up to `targets`. */
export function linearFit(rows: readonly (readonly number[])[], targets: readonly number[]): number[] {
  return solve(new Matrix(rows as number[][]), Matrix.columnVector([...targets]), true).to1DArray();
}

function cauchyWeights(residuals: readonly (readonly number[])[], minStdDev = 0): number[] {
  const squares = residuals.map((one) => sumOfSquares(one) / one.length);
  const half = CAUCHY_SCALE ** 2 * Math.max(median(squares), minStdDev ** 2, 1e-30);
  return squares.map((square) => 1 / (1 + square / half));
}

/** The normal equations, with each parameter in units of its size. */
function linearise(
  { sizes, residuals }: Problem,
  values: readonly number[],
  present: readonly (readonly number[])[],
  weights: readonly number[],
): { normal: Matrix; gradient: Matrix } {
  const flat = present.flat();
  const flatWeights = present.flatMap((one, at) => one.map(() => weights[at]));
  const slopes = sizes.map((size, nudged) =>
    residuals(values.with(nudged, values[nudged] + DIFFERENCE_STEP * size))
      .flat()
      .map((residual, at) => (residual - flat[at]) / DIFFERENCE_STEP),
  );
  const dot = (a: readonly number[], b: readonly number[]): number =>
    a.reduce((total, value, at) => total + flatWeights[at] * value * b[at], 0);
  return {
    normal: new Matrix(slopes.map((row) => slopes.map((column) => dot(row, column)))),
    gradient: Matrix.columnVector(slopes.map((row) => dot(row, flat))),
  };
}
