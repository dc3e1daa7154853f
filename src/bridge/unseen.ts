// What a robot does while the camera that its pose rests on does not see it.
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

/** Since the last picture that was believed. A few may be missed for a blur, or while the whole view is searched. */
export const UNSEEN = { slows: 0.12, stops: 0.25 };
const LEAST_SPEED_SHARE = 0.25;

export function restsOnCamera({ marker, lidar }: RobotModel): boolean {
  return marker?.printed !== undefined && lidar === undefined;
}

export function speedShareAfter(unseenFor: Seconds): number {
  return clamp((UNSEEN.stops - unseenFor) / (UNSEEN.stops - UNSEEN.slows) || 0, LEAST_SPEED_SHARE, 1);
}

export function unseenProblem({ marker }: RobotModel): string {
  return (
    `The camera does not see its marker, ${marker?.id}. Check that the marker is uncovered and in the picture, and ` +
    "that the camera's page is open, in sight and not frozen."
  );
}

/** For a procedure that drives a robot directly: the same robot, but stopped and offline while it is not seen. */
export function whileSeen(robot: Robot, model: RobotModel, clock: Clock, until: Subscription): Robot {
  const isSeen$ = new BehaviorSubject(false);
  const watching = robot.samples$
    .pipe(
      filter(({ kind }) => kind === 'pose'),
      switchMap(() =>
        after(clock, UNSEEN.stops).pipe(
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
