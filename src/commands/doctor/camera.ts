import type { Seconds } from '../../core/units.js';
import type { CameraPage } from '../../vision/camera-page.js';
import { isBlocking } from '../../vision/findings.js';
import { type Finding, finding } from './check.js';

/** A page that takes longer over a picture leaves gaps in which robots slow down. */
const MOST_AGE: Seconds = 0.15;

/** What the camera's page says of its view, and of its latest picture if it has sent one. */
export function checkCamera({ findings, latest }: CameraPage): Finding[] {
  const found = findings.map((remark) =>
    finding('camera', isBlocking(remark) ? 'fault' : 'failed', remark.message),
  );
  if (!latest?.fit) return found;
  const { fit, age } = latest;
  const time = `a picture is read in ${Math.round(1000 * age)} ms`;
  return [
    finding('floor', 'ok', `${fit.markers} markers fit to ${(1000 * fit.error).toFixed(1)} mm RMS`),
    age > MOST_AGE
      ? finding(
          'speed',
          'failed',
          `${time}, which is too slow. Close other programs, or use a faster computer.`,
        )
      : finding('speed', 'ok', time),
    ...found,
  ];
}
