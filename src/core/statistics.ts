export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function median(values: readonly number[]): number {
  const sorted = new Float64Array(values).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function sumOfSquares(values: readonly number[]): number {
  return values.reduce((total, value) => total + value * value, 0);
}

export function rms(values: readonly number[]): number {
  return Math.sqrt(sumOfSquares(values) / values.length);
}

/** `Math.max(...values)` overflows the stack on a long recording. */
export function largest(values: readonly number[]): number {
  return values.reduce((max, value) => Math.max(max, value), -Infinity);
}

export function smallest(values: readonly number[]): number {
  return values.reduce((min, value) => Math.min(min, value), Infinity);
}

/** The share of the variance of `measured` that is explained by a model with these residuals. */
export function rSquared(measured: readonly number[], residuals: readonly number[]): number {
  const middle = mean(measured);
  return 1 - sumOfSquares(residuals) / sumOfSquares(measured.map((value) => value - middle));
}

/** Cosine similarity: 1 if one list is a positive multiple of the other. */
export function cosine(a: readonly number[], b: readonly number[]): number {
  return sum(a.map((value, at) => value * b[at])) / Math.sqrt(sumOfSquares(a) * sumOfSquares(b));
}
