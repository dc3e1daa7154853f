import type { RobotModel } from '../config/model.js';
import type { StateEstimator } from '../control/estimation/estimator.js';
import type { Seconds } from '../core/units.js';
import { isLocalisedByCamera, MARKER_TIMEOUT, unseenProblem } from './unseen.js';

const WHEEL_TIMEOUT: Seconds = 0.15;
/** A sweep is processed a little after it ends. The timeout is two sweeps plus this, so one sweep may be missed. */
const SCAN_DELAY: Seconds = 0.1;
/** In seconds. With encoders a robot can dead-reckon through a longer occlusion than with the motor model alone. */
const TRACKER_TIMEOUT = { encoders: 0.5, none: 0.3 };
const RANGE_TIMEOUT: Seconds = 0.5;

/** The time at which a robot's wheel reports become stale, unless another arrives first. */
export function wheelDeadline({ odometry }: StateEstimator): Seconds {
  return odometry.latest.time + WHEEL_TIMEOUT;
}

/** The time at which a robot's scans become stale, unless another arrives first. */
export function scanDeadline({ lidar }: StateEstimator): Seconds {
  return lidar ? lidar.lastMeasuredAt + 2 * Math.max(0.125, lidar.period) + SCAN_DELAY : Infinity;
}

/** If a sensor that the pose depends on has stopped reporting, a message that says which, and how to fix it. */
export function staleSensor(model: RobotModel, estimator: StateEstimator, now: Seconds): string | undefined {
  const { lidar, tracker, ranges } = estimator;
  if (now > wheelDeadline(estimator))
    return 'Its reports are late. Check the link, and that this computer is not overloaded.';
  if (lidar) {
    return now > scanDeadline(estimator)
      ? "Its lidar gives no usable scans. Check that it stands in the arena, and the lidar's power, port and baud rate."
      : undefined;
  }
  if (tracker) {
    const isOld = now - tracker.lastMeasuredAt > TRACKER_TIMEOUT[model.ticksPerTurn ? 'encoders' : 'none'];
    if (isLocalisedByCamera(model))
      return isOld || now - tracker.usedAt > MARKER_TIMEOUT.stop ? unseenProblem(model) : undefined;
    return isOld
      ? `The tracker does not see its marker, "${model.marker?.id}". Check that it is in view, and that the tracker is sending.`
      : undefined;
  }
  return ranges && now - ranges.lastMeasuredAt > RANGE_TIMEOUT
    ? "Its range sensors send no readings. Check their pins, and that the board's firmware reads them."
    : undefined;
}
