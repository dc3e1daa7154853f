import type { Subscription } from 'rxjs';
import { remeasure } from '../config/firmwares.js';
import { CalibrationWatch } from '../control/calibration-watch.js';
import type { RobotController } from './robot-controller.js';

/** Warns if a robot stops behaving as it was calibrated. */
export function warnOfDrift(controller: RobotController, warn: (message: string) => void): Subscription {
  const { model } = controller;
  const watch = new CalibrationWatch(model, (difference) =>
    warn(
      `Robot "${model.id}" has drifted from its calibration: ${difference}. Check its tyres and battery, and ${remeasure(model.board)}.`,
    ),
  );
  return controller.estimate$.subscribe({
    next: ({ wheels, pose }) => watch.take(wheels, pose),
    // The bridge reports estimation errors itself.
    error: () => undefined,
  });
}
