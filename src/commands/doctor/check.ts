/** One finding. A failure's `detail` has the cause and the fix. */
export interface Check {
  /** A robot's id, `tracker`, or `rig`. */
  readonly device: string;
  readonly check: string;
  /** `fault` is a part that cannot be used, and `failed` one that works but measures badly. */
  readonly status: 'ok' | 'skipped' | 'failed' | 'fault';
  readonly detail: string;
}

export type Finding = Omit<Check, 'device'>;

export function finding(check: string, status: Check['status'], detail: string): Finding {
  return { check, status, detail };
}
