import { defer, filter, map, type Observable } from 'rxjs';
import type { RobotController } from '../../bridge/robot-controller.js';
import type { OdometryState } from '../../control/estimation/odometry.js';
import { type Beam, deskew, endOf, Sweeps } from '../../control/estimation/sweep.js';
import { ORIGIN } from '../../core/geometry.js';

export interface Sweep {
  /** At the sweep's end. The beams are in the frame that the robot had then. */
  readonly odometry: OdometryState;
  readonly beams: readonly Beam[];
}

/** Each turn of a robot's lidar, deskewed. */
export function sweepsOf({ robot, model, estimator: { odometry } }: RobotController): Observable<Sweep> {
  return defer(() => {
    const sweeps = new Sweeps();
    const ownBody = { x: 0, y: 0, radius: model.radius };
    return robot.samples$.pipe(
      map((sample) => {
        if (sample.kind === 'scan') sweeps.add(sample);
        return sample.kind === 'wheels' ? sweeps.takeBy(sample.time) : undefined;
      }),
      filter((sweep) => sweep !== undefined),
      map((sweep) => {
        const time = endOf(sweep[sweep.length - 1]);
        const mount = model.lidar?.mount ?? ORIGIN;
        const beams = deskew(sweep, mount, (at) => odometry.at(at).pose, time, [ownBody]);
        return { odometry: odometry.at(time), beams };
      }),
    );
  });
}
