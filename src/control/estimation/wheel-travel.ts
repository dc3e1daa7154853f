import type { RobotModel } from '../../config/model.js';
import { bySide, type Wheels } from '../../core/kinematics.js';
import type { WheelSample } from '../../core/robot.js';
import type { Duty, Metres, Radians, RadiansPerSecond, Seconds } from '../../core/units.js';
import { ModelledWheel } from './modelled-wheel.js';

/** Across a longer gap in the reports the duty cannot have lasted, since the board's watchdog would have cut it. */
const MAX_MODELLED_GAP: Seconds = 0.25;
/** Below this speed friction is assumed to stop a coasting wheel, even if friction was not measured. */
const STOPPED: RadiansPerSecond = 0.05;

/** How far the wheels rolled between reports: by the encoders, or with none by the motors' model. */
export class WheelTravel {
  private previous: WheelSample | undefined;
  private readonly wheels: Wheels<ModelledWheel>;

  constructor(private readonly model: RobotModel) {
    this.wheels = bySide((side) => new ModelledWheel(model.motors[side]));
  }

  since(sample: WheelSample): Wheels<Metres> {
    const previous = this.previous ?? sample;
    this.previous = sample;
    if (sample.travel && previous.travel) {
      return {
        left: sample.travel.left - previous.travel.left,
        right: sample.travel.right - previous.travel.right,
      };
    }
    const duration = Math.min(MAX_MODELLED_GAP, sample.time - previous.time);
    const { battery, wheelDiameter } = this.model;
    const voltageRatio = (sample.battery ?? battery.reference) / battery.reference;
    const turned = (wheel: ModelledWheel, dutyBefore: Duty, duty: Duty): Radians => {
      // The duty changed at some time between the two reports, so each holds for half of it.
      const angle =
        wheel.turn(dutyBefore * voltageRatio, duration / 2) + wheel.turn(duty * voltageRatio, duration / 2);
      if (duty === 0 && Math.abs(wheel.spin) < STOPPED) wheel.spin = 0;
      return angle;
    };
    // Written out, since `bySide` is slower and a calibration's fit runs this millions of times.
    const { wheels } = this;
    return {
      left: (turned(wheels.left, previous.duty.left, sample.duty.left) * wheelDiameter.left) / 2,
      right: (turned(wheels.right, previous.duty.right, sample.duty.right) * wheelDiameter.right) / 2,
    };
  }
}
