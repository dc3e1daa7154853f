/** One line of the benchmark's table. Each file in rows/ exports a `Row` as its default. */
export interface Figure {
  /** What was measured, such as `A 360-ray scan in a 10 × 10 maze`. */
  readonly work: string;
  /** The figure that the target judges, in `unit`. */
  readonly value: number;
  readonly unit: string;
  readonly target: { readonly atLeast: number } | { readonly atMost: number };
  /** The raw measurements, the baseline's included, for a person. */
  readonly detail: string;
}

/** It runs in a process of its own, and must leave nothing running. */
export type Row = () => Promise<readonly Figure[]>;

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

/** The CPU time that this process spends on `work`, which other programs on the machine barely change. */
export async function cpuSeconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** The median of each measure. They are taken in turn, so that a slow spell of the machine falls on all alike. */
export function mediansInTurn(rounds: number, ...measures: (() => number)[]): number[] {
  const results = Array.from({ length: rounds }, () => measures.map((measure) => measure()));
  return measures.map((_, at) =>
    percentile(
      results.map((round) => round[at]),
      0.5,
    ),
  );
}
