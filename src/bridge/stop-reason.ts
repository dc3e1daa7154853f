/** In order of severity. The last two do not clear by themselves. */
const KINDS = ['stale', 'lost', 'offline', 'faulted', 'emergency'] as const;

/** Why the robots may not move. */
export interface StopReason {
  readonly kind: (typeof KINDS)[number];
  readonly robot: string;
  /** The cause and the fix. */
  readonly problem: string;
  /** Whether a board that is only booting or reconnecting also shows this problem, for a moment. */
  readonly mayPass?: boolean;
}

/** Prefixes the robot's name, unless the problem already starts with it, as a driver's do. */
export function describeStop({ robot, problem }: Omit<StopReason, 'kind'>): string {
  const name = `Robot "${robot}"`;
  return problem.startsWith(name) ? problem : `${name}: ${problem}`;
}

export function needsIntervention({ kind }: StopReason): boolean {
  return kind === 'faulted' || kind === 'emergency';
}

export function moreSevere(a: StopReason | undefined, b: StopReason | undefined): StopReason | undefined {
  return a && b ? (KINDS.indexOf(b.kind) > KINDS.indexOf(a.kind) ? b : a) : (a ?? b);
}
