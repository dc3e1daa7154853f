/** Whether a ratio is further from 1 than `factor` times, in either direction. False for NaN. */
export function differsByFactor(ratio: number, factor: number): boolean {
  return Math.max(ratio, 1 / ratio) > factor;
}
