import { defer, filter, map, type OperatorFunction } from 'rxjs';
import type { RobotModel } from '../config/model.js';
import type { Odometry } from '../control/estimation/odometry.js';
import { deskew, endOfSweep, ownBodyMask, Sweeps } from '../control/estimation/sweep.js';
import { compose, DEGREE, norm, type Point } from '../core/geometry.js';
import type { RangeSample, Sample } from '../core/robot.js';
import { RAYS } from '../core/scan-rays.js';
import type { Metres, Seconds } from '../core/units.js';

/** The time between scans of a robot that has only range sensors. */
const PERIOD_WITHOUT_LIDAR: Seconds = 0.095;
const MAX_RANGE_AGE: Seconds = 0.25;

export interface Scan {
  /** When it was completed. */
  readonly time: Seconds;
  /** From the point between the wheels, one a degree, anticlockwise from the front. NaN where nothing was measured. */
  readonly ranges: readonly Metres[];
}

/** What a robot's lidar and range sensors measured, deskewed, and with nothing taken from a map. */
export function toScans(model: RobotModel, odometry: Odometry): OperatorFunction<Sample, Scan> {
  return (sample$) =>
    defer(() => {
      const sweeps = new Sweeps();
      const readings = new Map<number, RangeSample>();
      const ownBody = ownBodyMask(model.radius);
      let last: Seconds = -Infinity;

      function scanAt(now: Seconds): Scan | undefined {
        const sweep = sweeps.takeBy(now);
        if (model.lidar ? !sweep : now - last < PERIOD_WITHOUT_LIDAR) return undefined;
        last = sweep ? endOfSweep(sweep) : now;
        const beams =
          sweep && model.lidar
            ? deskew(sweep, model.lidar.mount, (at) => odometry.at(at).pose, last, [ownBody])
            : [];
        const echoes = [...readings.values()]
          .filter(({ time }) => time > last - MAX_RANGE_AGE)
          .flatMap((one) => echoOf(one, model));
        return { time: last, ranges: binned([...beams, ...echoes]) };
      }

      return sample$.pipe(
        map((sample) => {
          if (sample.kind === 'scan') sweeps.add(sample);
          if (sample.kind === 'range') readings.set(sample.sensor, sample);
          return sample.kind === 'wheels' ? scanAt(sample.time) : undefined;
        }),
        filter((scan) => scan !== undefined),
      );
    });
}

function echoOf({ sensor, range }: RangeSample, { rangeSensors = [] }: RobotModel): Point[] {
  const mount = rangeSensors[sensor]?.mount;
  return mount && range > 0 ? [compose(mount, { x: range, y: 0, heading: 0 })] : [];
}

/** Bins points by degree of bearing, keeping the nearest in each bin. */
function binned(points: readonly Point[]): Metres[] {
  const ranges = new Array<Metres>(RAYS).fill(Number.NaN);
  for (const { x, y } of points) {
    const ray = (Math.round(Math.atan2(y, x) / DEGREE) + RAYS) % RAYS;
    if (!(ranges[ray] < norm(x, y))) ranges[ray] = norm(x, y);
  }
  return ranges;
}
