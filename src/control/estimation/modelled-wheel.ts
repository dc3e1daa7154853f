// A wheel as a first-order lag. Its time constant depends on the duty, as it does when an H-bridge coasts between
// pulses.

import { type MotorModel, steadySpin } from '../../config/model.js';
import type { Duty, Radians, RadiansPerSecond, Seconds } from '../../core/units.js';

type Lags = NonNullable<NonNullable<MotorModel['fine']>['lags']>;

export function lagAt({ lags }: { readonly lags: Lags }, duty: Duty): Seconds {
  const size = Math.min(1, Math.abs(duty));
  let upper = 1;
  while (lags[upper].duty < size) upper++;
  const [low, high] = [lags[upper - 1], lags[upper]];
  return low.lag + ((high.lag - low.lag) * (size - low.duty)) / (high.duty - low.duty);
}

export class ModelledWheel {
  spin: RadiansPerSecond = 0;
  private readonly lags: Lags;

  constructor(private readonly motor: MotorModel) {
    this.lags = motor.fine?.lags ?? [0, 1].map((duty) => ({ duty, lag: motor.lag }));
  }

  /** The angle that it turns under `duty`, which is at the reference voltage. Inside the dead band friction stops it. */
  turn(duty: Duty, duration: Seconds): Radians {
    const { motor, spin, lags } = this;
    if (spin === 0 && duty === 0) return 0;
    const deadBand = (spin < 0 ? motor.backward : motor.forward)[0].duty;
    const unpowered = Math.abs(duty) < deadBand ? 1 - Math.abs(duty) / deadBand : 0;
    const driving = steadySpin(motor, duty);
    const steady = driving || -Math.sign(spin) * (motor.fine?.friction ?? 0) * unpowered;
    const lag = lagAt({ lags }, duty);
    let spinChange = (steady - spin) * (1 - Math.exp(-duration / lag));
    let moving = duration;
    if (driving === 0 && spin * (spin + spinChange) < 0) {
      // Friction stops the wheel within this step, and does not reverse it.
      moving = lag * Math.log(1 - spin / steady);
      spinChange = -spin;
    }
    this.spin += spinChange;
    return steady * moving - spinChange * lag;
  }
}
