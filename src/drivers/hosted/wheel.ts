import { countLength, dutyForSpin, type RobotModel } from '../../config/model.js';
import { slopeOf } from '../../config/wheel-loop.js';
import { clamp } from '../../core/geometry.js';
import type { Side } from '../../core/kinematics.js';
import type { Duty, Metres, MetresPerSecond, Seconds, Volts } from '../../core/units.js';
import { SpeedLoop } from './speed-loop.js';

/** The same period as the firmware's. The host's timer only approximates it: on Windows it fires every 15.6 ms. */
export const CONTROL_PERIOD: Seconds = 0.01;
/** After a longer pause of the host, a ramp advances by only this much, so that it does not jolt the robot. */
const MAX_RAMP_STEP: Seconds = 0.04;

/** Near the speed limit the setpoint closes in with this time constant, so that the wheel does not overshoot it. */
const EASING_TIME: Seconds = 0.12;

/** One wheel's control, on the host. With no encoder it gives the duties that the firmware core would. */
export class HostedWheel {
  setpoint: MetresPerSecond = 0;
  duty: Duty = 0;
  private readonly loop: SpeedLoop | undefined;
  /** The reference voltage over the battery's. */
  private compensation = 1;
  private isSlewing = false;

  constructor(
    private readonly model: RobotModel,
    private readonly side: Side,
  ) {
    const count = countLength(model, side);
    this.loop = count ? new SpeedLoop(model, side, count) : undefined;
  }

  /** Moves the setpoint towards `target`, within the acceleration limit. */
  ramp(target: MetresPerSecond, elapsed: Seconds, maxAcceleration = Infinity): void {
    this.setpoint = approach(
      this.setpoint,
      target,
      Math.min(maxAcceleration, this.model.limits.acceleration),
      elapsed,
    );
  }

  follow(command: MetresPerSecond, battery: Volts | undefined, elapsed: Seconds): void {
    const { loop, model, setpoint: from } = this;
    const target = loop?.debounced(command, elapsed) ?? command;
    const eases = loop && (target - from) * from > 0;
    this.ramp(target, elapsed, eases ? (model.limits.speed - Math.abs(from)) / EASING_TIME : Infinity);
    const acceleration = (this.setpoint - from) / elapsed;
    const duty = loop
      ? loop.duty(target, this.setpoint, acceleration, elapsed)
      : this.openLoop((from + this.setpoint) / 2, acceleration);
    // Below half the reference voltage, a loose sense wire is more likely than a battery that can still drive.
    const { reference } = model.battery;
    this.compensation = battery !== undefined && battery > reference / 2 ? reference / battery : 1;
    this.slew(clamp(duty * this.compensation, -1, 1), elapsed);
  }

  slew(duty: Duty, elapsed: Seconds): void {
    this.duty = approach(this.duty, duty, this.model.limits.dutySlew, elapsed);
    this.isSlewing = this.duty !== duty;
  }

  /**
   * Takes the `travel` that was counted in `duration`, which shows the effect of commands sent up to `age` ago. Returns
   * the travel with its true sign.
   */
  measure(travel: Metres, duration: Seconds, age: Seconds): Metres {
    return this.loop?.measure(travel, duration, age, this.duty / this.compensation, this.isSlewing) ?? travel;
  }

  cut(): void {
    this.setpoint = this.duty = 0;
    this.loop?.cut();
  }

  /**
   * Feedforward: inverts the first-order motor model to get this acceleration. Where the curve steepens the lag
   * shortens in proportion, so the acceleration term uses at most the slope of the curve's lower half.
   */
  private openLoop(speed: MetresPerSecond, acceleration: number): Duty {
    const motor = this.model.motors[this.side];
    const radius = this.model.wheelDiameter[this.side] / 2;
    const asked = (speed + motor.lag * acceleration) / radius;
    const [sign, spin] = [Math.sign(asked), Math.abs(asked)];
    const curve = motor[sign < 0 ? 'backward' : 'forward'];
    const held = clamp((sign * speed) / radius, 0, spin);
    return (
      sign * Math.min(dutyForSpin(curve, spin), dutyForSpin(curve, held) + slopeOf(curve) * (spin - held))
    );
  }
}

function approach(from: number, to: number, rate: number, elapsed: Seconds): number {
  const maxChange = rate * Math.min(elapsed, MAX_RAMP_STEP);
  return Math.abs(to - from) <= maxChange + 1e-12 ? to : from + Math.sign(to - from) * maxChange;
}
