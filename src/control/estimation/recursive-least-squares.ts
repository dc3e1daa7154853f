import { clamp } from '../../core/geometry.js';

/** In standard deviations. A larger residual counts as only this large (Huber's weight). */
const HUBER_LIMIT = 2;

/** Recursive least squares: estimates a few constants from one linear observation at a time. */
export class RecursiveLeastSquares {
  readonly values: number[];
  private readonly covariance: number[][];

  /** Each constant starts at zero, with its standard deviation. One whose deviation is zero stays there. */
  constructor(stdDevs: readonly number[]) {
    this.values = stdDevs.map(() => 0);
    this.covariance = stdDevs.map((stdDev, row) =>
      stdDevs.map((_, column) => (row === column ? stdDev ** 2 : 0)),
    );
  }

  stdDev(index: number): number {
    return Math.sqrt(this.covariance[index][index]);
  }

  /** `measured` is the sum of each constant times its slope, plus noise with this variance. */
  observe(slopes: readonly number[], measured: number, variance: number): void {
    const { values, covariance } = this;
    const project = (row: readonly number[]): number =>
      row.reduce((total, value, at) => total + value * slopes[at], 0);
    const crossCovariance = covariance.map(project);
    const innovationVariance = project(crossCovariance) + variance;
    const limit = HUBER_LIMIT * Math.sqrt(innovationVariance);
    const innovation = clamp(measured - project(values), -limit, limit);
    for (const [row, entries] of covariance.entries()) {
      values[row] += (crossCovariance[row] * innovation) / innovationVariance;
      for (const column of entries.keys())
        entries[column] -= (crossCovariance[row] * crossCovariance[column]) / innovationVariance;
    }
  }

  /** Resets one constant to zero, with this standard deviation and no correlation with the others. */
  reset(index: number, stdDev: number): void {
    this.values[index] = 0;
    for (const [other, row] of this.covariance.entries()) {
      row[index] = 0;
      this.covariance[index][other] = 0;
    }
    this.covariance[index][index] = stdDev ** 2;
  }
}
