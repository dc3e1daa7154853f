// Figures as text, for messages, tables and the files that twinrig writes.
import { rounded } from './geometry.js';
import type { Metres, Seconds } from './units.js';

/** 0.25 is `25%`. */
export function percent(fraction: number, decimals = 0): string {
  return `${fixed(100 * fraction, decimals)}%`;
}

/** With no `decimals`, it is rounded to 0.1 mm and has no trailing zero: `96 mm`, `32.5 mm`. */
export function millimetres(length: Metres, decimals?: number): string {
  return `${decimals === undefined ? rounded(1000 * length, 1) : fixed(1000 * length, decimals)} mm`;
}

export function milliseconds(time: Seconds, decimals = 1): string {
  return `${fixed(1000 * time, decimals)} ms`;
}

/** Rounds first, because `toFixed` alone writes a small negative number as `-0`. */
function fixed(value: number, decimals: number): string {
  return rounded(value, decimals).toFixed(decimals);
}
