import type { Subscription } from 'rxjs';
import { CalibrationWatch } from '../../control/calibration-watch.js';
import type { Pose } from '../../core/geometry.js';
import type { Robot } from '../../core/robot.js';
import type { RobotModel } from '../../rig/model.js';

/** Warns if a robot stops behaving as it was calibrated. `estimate` is in metres. */
export function warnOfDrift(
  robot: Robot,
  model: RobotModel,
  estimate: () => Pose,
  warn: (message: string) => void,
): Subscription {
  const watch = new CalibrationWatch(model, (difference) =>
    warn(
      `Robot "${model.id}" has drifted from its calibration: ${difference}. Check its tyres and battery, and run "twinrig calibrate".`,
    ),
  );
  return robot.samples$.subscribe((sample) => sample.kind === 'wheels' && watch.take(sample, estimate));
}
