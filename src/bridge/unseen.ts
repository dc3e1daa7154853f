// Slows and stops a robot while the camera that localises it does not see its marker.
import {
  BehaviorSubject,
  combineLatest,
  filter,
  map,
  type Subscription,
  startWith,
  switchMap,
  tap,
} from 'rxjs';
import type { RobotModel } from '../config/model.js';
import { after, type Clock } from '../core/clock.js';
import { clamp } from '../core/geometry.js';
import type { Robot, RobotStatus } from '../core/robot.js';
import type { Seconds } from '../core/units.js';

/**
 * Seconds since the last accepted picture. A few pictures may be missed through blur, or while the whole view is
 * searched.
 */
export const MARKER_TIMEOUT = { slow: 0.12, stop: 0.25 };
const MIN_SPEED_SHARE = 0.25;

export function isLocalisedByCamera({ marker, lidar }: RobotModel): boolean {
  return marker?.printed !== undefined && lidar === undefined;
}

/** The share of its speed limits that a robot may use. It ramps down between the two timeouts. */
export function speedShareAfter(unseenFor: Seconds): number {
  return clamp(
    (MARKER_TIMEOUT.stop - unseenFor) / (MARKER_TIMEOUT.stop - MARKER_TIMEOUT.slow) || 0,
    MIN_SPEED_SHARE,
    1,
  );
}

export function unseenProblem({ marker }: RobotModel): string {
  return (
    `The camera does not see its marker, ${marker?.id}. Check that the marker is uncovered and in the picture, and ` +
    "that the camera's page is open, in sight and not frozen."
  );
}

/**
 * Wraps a robot for a procedure that drives it directly. It is stopped, and reported offline, while its marker is
 * not seen.
 */
export function whileSeen(robot: Robot, model: RobotModel, clock: Clock, until: Subscription): Robot {
  const isSeen$ = new BehaviorSubject(false);
  const watching = robot.samples$
    .pipe(
      filter(({ kind }) => kind === 'pose'),
      switchMap(() =>
        after(clock, MARKER_TIMEOUT.stop).pipe(
          tap(() => robot.stop()),
          map(() => false),
          startWith(true),
        ),
      ),
    )
    .subscribe(isSeen$);
  until.add(watching);
  const unseen: RobotStatus = { phase: 'offline', problem: `Robot "${model.id}": ${unseenProblem(model)}` };
  const status$ = combineLatest([robot.status$, isSeen$]).pipe(
    map(([status, isSeen]) => (isSeen || !['armed', 'disarmed'].includes(status.phase) ? status : unseen)),
  );
  return { ...robot, status$ };
}
