import { defer, ignoreElements, map, type Observable, takeUntil, takeWhile, tap } from 'rxjs';
import { rigFileMistake } from '../../bridge/rig-mistakes.js';
import type { RobotController } from '../../bridge/robot-controller.js';
import { describeStop } from '../../bridge/stop-reason.js';
import { MotionCheck } from '../../control/estimation/motion-check.js';
import { motionBetween, type OdometryState } from '../../control/estimation/odometry.js';
import { RANGE_NOISE } from '../../control/estimation/surfaces.js';
import { BOUNDS, Explorer } from '../../control/mapping/explorer.js';
import { Slam } from '../../control/mapping/slam.js';
import { every } from '../../core/clock.js';
import { HardwareError } from '../../core/errors.js';
import { compose, ORIGIN, type Pose, relative } from '../../core/geometry.js';
import type { Twist } from '../../core/kinematics.js';
import type { Seconds } from '../../core/units.js';
import { sweepsOf } from './sweeps.js';

const PERIOD: Seconds = 0.05;
/** The drive stops once a rig file mistake shows in this many sweeps in a row. By then its size is known. */
const SWEEPS_TO_STOP = 4;

export interface Exploration {
  readonly slam: Slam;
  /** It completes with the drive, and fails if the robot does not move as its wheels say. */
  readonly twist$: Observable<Twist>;
  /** The robot's current pose on the map. */
  pose(): Pose;
}

/** The mapping loop: lidar sweeps feed SLAM, whose keyframes feed the explorer, which gives the twists. */
export function explore(controller: RobotController, onProgress?: (share: number) => void): Exploration {
  const { model, estimator, context } = controller;
  const slam = new Slam(RANGE_NOISE);
  const explorer = new Explorer(model);
  const check = new MotionCheck(model.radius, model.ticksPerTurn !== undefined);
  let last: OdometryState | undefined;
  let mistaken = 0;
  const pose = (): Pose =>
    last ? compose(slam.pose, relative(last.pose, estimator.odometry.latest.pose)) : ORIGIN;
  const mapping$ = sweepsOf(controller).pipe(
    tap(({ odometry, beams }) => {
      const keyframe = slam.add(beams, motionBetween(last ?? odometry, odometry));
      last = odometry;
      if (keyframe) explorer.see(keyframe);
      check.take(slam.pose, odometry.pose);
      const problem = rigFileMistake(model, { grossError: check.error });
      mistaken = problem ? mistaken + 1 : 0;
      if (problem && mistaken >= SWEEPS_TO_STOP)
        throw new HardwareError(describeStop({ robot: model.id, problem }));
    }),
    ignoreElements(),
  );
  const twist$ = defer(() => {
    const began = context.clock.now();
    return every(context.clock, PERIOD).pipe(
      map((now) => now - began),
      tap((time) => onProgress?.(Math.min(time / BOUNDS.time, 0.99))),
      map((time) => explorer.twistAt(time, pose())),
      takeWhile((twist) => twist !== undefined),
      takeUntil(mapping$),
    );
  });
  return { slam, twist$, pose };
}
