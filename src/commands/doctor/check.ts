/** One row of the doctor's report. A failure's `detail` has the cause and the fix. */
export interface Check {
  /** A robot's id, `tracker`, or `rig`. */
  readonly device: string;
  readonly check: string;
  /** `fault` is a part that cannot be used, and `failed` one that works but measures badly. */
  readonly status: 'ok' | 'skipped' | 'failed' | 'fault';
  readonly detail: string;
}

export type CheckResult = Omit<Check, 'device'>;

export function checkResult(check: string, status: Check['status'], detail: string): CheckResult {
  return { check, status, detail };
}
