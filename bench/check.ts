import type { Figure } from './row.js';

/** Seeds 1 to 20, or to SEEDS in the environment. */
export const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 20) }, (_, index) => index + 1);

export function isMet(value: number, target: Figure['target']): boolean {
  return 'atLeast' in target ? value >= target.atLeast : value <= target.atMost;
}

export function verdict(work: string, value: number, target: Figure['target'], unit = ''): string {
  const bound = 'atLeast' in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  const figure = `${Number(value.toPrecision(3))} ${unit}`.trim();
  return `${isMet(value, target) ? 'met   ' : 'MISSED'} ${work}: ${figure} (${bound})`;
}

/** Prints a figure beside its target. A miss makes the script exit with 1. */
export function check(work: string, value: number, target: Figure['target']): void {
  console.log(verdict(work, value, target));
  if (!isMet(value, target)) process.exitCode = 1;
}

export async function overSeeds<T>(run: (seed: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (const seed of SEEDS) results.push(await run(seed));
  return results;
}
