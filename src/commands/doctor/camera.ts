import type { CameraPage } from '../../vision/camera-page.js';
import { describeFit, isBlocking } from '../../vision/findings.js';
import { type CheckResult, checkResult } from './check.js';

/** The floor fit and the problems that the camera's page reports. */
export function checkCamera({ findings, fit }: CameraPage): CheckResult[] {
  return [
    ...(fit ? [checkResult('floor', 'ok', describeFit(fit))] : []),
    ...findings.map((one) => checkResult('camera', isBlocking(one) ? 'fault' : 'failed', one.message)),
  ];
}
