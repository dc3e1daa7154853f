import type { CameraPage } from '../../vision/camera-page.js';
import { describeFit, isBlocking } from '../../vision/findings.js';
import { type Finding, finding } from './check.js';

/** What the camera's page says of its view. */
export function checkCamera({ findings, fit }: CameraPage): Finding[] {
  return [
    ...(fit ? [finding('floor', 'ok', describeFit(fit))] : []),
    ...findings.map((one) => finding('camera', isBlocking(one) ? 'fault' : 'failed', one.message)),
  ];
}
