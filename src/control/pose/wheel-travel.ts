import type { Side, Wheels } from '../../core/kinematics.js';
import type { WheelSample } from '../../core/robot.js';
import type { Duty, Metres, MetresPerSecond, Seconds } from '../../core/units.js';
import { type RobotModel, steadySpin } from '../../rig/model.js';

/** A duty is not believed to have lasted through a longer silence than the watchdog's. */
const LONGEST_GUESS: Seconds = 0.25;
/** Friction ends the tail of a coasting wheel's speed. */
const STOPPED: MetresPerSecond = 0.001;

/** How far the wheels rolled between reports: by the encoders, or with none by the motors' model. */
export class WheelTravel {
  private previous: WheelSample | undefined;
  private readonly speed: Record<Side, MetresPerSecond> = { left: 0, right: 0 };

  constructor(private readonly model: RobotModel) {}

  since(sample: WheelSample): Wheels<Metres> {
    const previous = this.previous ?? sample;
    this.previous = sample;
    if (sample.travel && previous.travel) {
      return {
        left: sample.travel.left - previous.travel.left,
        right: sample.travel.right - previous.travel.right,
      };
    }
    return { left: this.modelled('left', previous, sample), right: this.modelled('right', previous, sample) };
  }

  private modelled(side: Side, previous: WheelSample, { time, duty, battery }: WheelSample): Metres {
    const duration = Math.min(LONGEST_GUESS, time - previous.time);
    const { reference } = this.model.battery;
    const { lag } = this.model.motors[side];
    const charge = (battery ?? reference) / reference;
    // The duty changed at some unknown moment between the two reports.
    const steady =
      (this.steadySpeed(side, previous.duty[side] * charge) + this.steadySpeed(side, duty[side] * charge)) /
      2;
    const excess = this.speed[side] - steady;
    const decay = Math.exp(-duration / lag);
    this.speed[side] = steady === 0 && Math.abs(excess) < STOPPED ? 0 : steady + excess * decay;
    return steady * duration + excess * lag * (1 - decay);
  }

  private steadySpeed(side: Side, duty: Duty): MetresPerSecond {
    return (steadySpin(this.model.motors[side], duty) * this.model.wheelDiameter[side]) / 2;
  }
}
