import type { Sample } from '../../core/robot.js';
import type { Metres } from '../../core/units.js';

/** Takes a lidar's measured range scale out of a scan, whichever link or driver it came by. */
export function withTrueRanges(sample: Sample, rangeScale: number | undefined): Sample {
  if (sample.kind !== 'scan' || rangeScale === undefined) return sample;
  const { kind, time, timeStep, angle, angleStep } = sample;
  const ranges = new Array<Metres>(sample.ranges.length);
  for (let at = 0; at < ranges.length; at++) ranges[at] = sample.ranges[at] / rangeScale;
  return { kind, time, timeStep, angle, angleStep, ranges };
}
