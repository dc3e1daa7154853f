import { inverse, Matrix, solve } from 'ml-matrix';
import { median, sum, sumOfSquares } from './statistics.js';

const MAX_ITERATIONS = 60;
const DIFFERENCE_STEP = 1e-6;
const STEP_TOLERANCE = 1e-7;
/** The residual at which an observation's weight is a half, as a multiple of the median residual. */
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
  /** A floor on the residuals' standard deviation, since a few residuals can be small by chance. */
  readonly minStdDev?: number;
  readonly maxIterations?: number;
}

export interface Solution {
  readonly values: readonly number[];
  /** One standard deviation each, from the scatter of the residuals. Huge for an unobservable parameter. */
  readonly errors: readonly number[];
  /** For each observation, whether the robust loss gave it almost no weight. */
  readonly outliers: readonly boolean[];
}

/** Levenberg-Marquardt, reweighted at every step if robust. */
export function leastSquares(problem: Problem): Solution {
  const { sizes, residuals } = problem;
  let values = problem.start;
  let damping = 1e-6;
  for (let iteration = 1; ; iteration++) {
    const current = residuals(values);
    const weights = problem.robust ? cauchyWeights(current, problem.minStdDev) : current.map(() => 1);
    const cost = (of: typeof current): number => sum(of.map((one, at) => weights[at] * sumOfSquares(one)));
    const { normal, gradient } = linearise(problem, values, current, weights);
    const damped = (by: number): Matrix =>
      Matrix.diag(normal.diag().map((entry) => by * entry + 1e-18)).add(normal);

    let moved = 0;
    for (; damping < 1e6 && moved === 0; damping *= 10) {
      const step = solve(damped(damping), gradient).to1DArray();
      const next = values.map((value, at) => value - step[at] * sizes[at]);
      if (!(cost(residuals(next)) < cost(current))) continue;
      values = next;
      moved = Math.max(...step.map(Math.abs));
      damping = Math.max(1e-12, damping / 100);
    }
    if (moved > STEP_TOLERANCE && iteration < (problem.maxIterations ?? MAX_ITERATIONS)) continue;

    const degreesOfFreedom = sum(current.map((one, at) => weights[at] * one.length)) - values.length;
    const variance = Math.max(cost(current) / Math.max(1, degreesOfFreedom), (problem.minStdDev ?? 0) ** 2);
    const inverseDiagonal = inverse(damped(1e-12)).diag();
    return {
      values,
      errors: inverseDiagonal.map((entry, at) => sizes[at] * Math.sqrt(Math.abs(entry) * variance)),
      outliers: weights.map((weight) => weight < OUTLIER_WEIGHT),
    };
  }
}

/** Linear least squares: the coefficients x that minimise |rows · x − targets|. */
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
  current: readonly (readonly number[])[],
  weights: readonly number[],
): { normal: Matrix; gradient: Matrix } {
  const flat = current.flat();
  const flatWeights = current.flatMap((one, at) => one.map(() => weights[at]));
  const jacobian = sizes.map((size, parameter) =>
    residuals(values.with(parameter, values[parameter] + DIFFERENCE_STEP * size))
      .flat()
      .map((residual, at) => (residual - flat[at]) / DIFFERENCE_STEP),
  );
  const dot = (a: readonly number[], b: readonly number[]): number =>
    a.reduce((total, value, at) => total + flatWeights[at] * value * b[at], 0);
  return {
    normal: new Matrix(jacobian.map((row) => jacobian.map((column) => dot(row, column)))),
    gradient: Matrix.columnVector(jacobian.map((row) => dot(row, flat))),
  };
}
