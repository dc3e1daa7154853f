import { EMPTY, type Observable } from 'rxjs';
import type { Clock } from '../core/clock.js';
import type { Link } from '../core/link.js';
import type { ScanSample } from '../core/robot.js';
import { readLd06 } from '../drivers/ld06.js';
import type { RigRobot } from '../rig/rig.js';

/** A robot's scans, through the driver for its lidar. */
export function lidarSamples({ model }: RigRobot, link: Link, clock: Clock): Observable<ScanSample> {
  return model.lidar ? readLd06(link, clock, model.lidar.linkDelay) : EMPTY;
}
