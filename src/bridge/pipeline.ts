// The control loop of one robot. Every source of motion goes through it: a game, a controller or a person.
import { filter, map, type Observable, type OperatorFunction, scan, tap } from 'rxjs';
import { avoidCollisions, type SafeCommand, UNHINDERED } from '../control/avoidance/collision-monitor.js';
import type { Estimate, StateEstimator } from '../control/estimation/estimator.js';
import { limitAcceleration, limitSpeed } from '../control/tracking/limits.js';
import { inverseKinematics, type Twist } from '../core/kinematics.js';
import type { Robot, Sample } from '../core/robot.js';
import { COMMAND_TTL, type StatePredictor } from './state-predictor.js';

/** link → wheel reports, scans, ranges and tracker poses → an estimate for each wheel report */
export function estimateState(estimator: StateEstimator): OperatorFunction<Sample, Estimate> {
  return (sample$) =>
    sample$.pipe(
      tap((sample) => estimator.take(sample)),
      filter((sample) => sample.kind === 'wheels'),
      map((wheels) => ({
        wheels,
        odometry: estimator.odometry.latest.pose,
        pose: estimator.pose,
        positionStdDev: estimator.positionStdDev,
        localStdDev: estimator.localStdDev,
        obstacles: estimator.obstacles,
        seenAt: estimator.tracker?.usedAt,
      })),
    );
}

/** twist → predicted state → limits → collision avoidance → wheel speeds → link */
export function drive(
  robot: Robot,
  predictor: StatePredictor,
  twist$: Observable<Twist>,
): Observable<SafeCommand> {
  return twist$.pipe(
    map((twist) => ({ twist, state: predictor.state() })),
    map(limitSpeed),
    map(limitAcceleration),
    scan(avoidCollisions, UNHINDERED),
    tap(({ twist }) => predictor.onCommand(twist)),
    tap(({ twist }) => robot.drive(inverseKinematics(twist, predictor.model.track), COMMAND_TTL)),
  );
}
