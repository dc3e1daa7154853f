import type { DutyCurve } from '../config/duty-curve.js';
import { bySide, SIDES, type Wheels } from '../core/kinematics.js';
import type { Duty, Metres, Radians, RadiansPerSecond, Seconds, Volts } from '../core/units.js';
import type { DrivenWheel, Drivetrain, DrivetrainInputs } from './drivetrain.js';
import { type InjectedFaults, WheelFaults } from './injected-faults.js';

/** A wheel's measured response to duty, on the floor. */
export interface Response {
  readonly steadySpeed: (duty: Duty) => RadiansPerSecond;
  readonly lag: Seconds;
  /** Where the lag was measured at several duties, these take its place. */
  readonly lags?: readonly { readonly duty: Duty; readonly lag: Seconds }[];
  /**
   * Inside the dead band, friction is modelled as a steady speed in the opposite direction, which is `speed` at
   * zero duty.
   */
  readonly friction?: { readonly speed: RadiansPerSecond; readonly deadBand: Duty };
}

export interface Responses extends Wheels<Response> {
  /** The battery's voltage during the measurements. */
  readonly voltage: Volts;
}

/** Interpolates the speed between measured points. Past the last point, as with a fuller battery, it extrapolates. */
export function tabulated(forward: DutyCurve, backward: DutyCurve): Response['steadySpeed'] {
  const read = (points: DutyCurve, duty: Duty): RadiansPerSecond => {
    const above = points.findIndex((point, index) => point.duty >= duty || index === points.length - 1);
    if (above === 0) return 0;
    const [from, to] = [points[above - 1], points[above]];
    const share = (duty - from.duty) / (to.duty - from.duty);
    return (1 - share) * from.speed + share * to.speed;
  };
  return (duty) => (duty < 0 ? 0 - read(backward, -duty) : read(forward, duty));
}

/** A wheel that plays back a measured response. */
export class MeasuredMotor {
  speed: RadiansPerSecond = 0;
  /** Below this speed friction stops an undriven wheel, which the exponential never would. */
  private readonly stopSpeed: RadiansPerSecond;

  constructor(
    private readonly response: Response,
    private readonly faults = new WheelFaults(),
  ) {
    this.stopSpeed = 0.002 * response.steadySpeed(1);
  }

  /** Holds `duty` for `duration`, and returns the angle that the wheel turned. */
  run(duty: Duty, duration: Seconds): Radians {
    const { jammed, strength, extraLag } = this.faults;
    if (jammed) this.speed = 0;
    const driving = jammed ? 0 : strength * this.response.steadySpeed(duty);
    const steady = driving || -Math.sign(this.speed) * this.frictionAt(Math.abs(duty));
    const lag = this.lagAt(Math.abs(duty)) + extraLag;
    const excess = this.speed - steady;
    const untilRest = driving === 0 && steady !== 0 ? lag * Math.log(-excess / steady) : Infinity;
    const moving = Math.min(duration, untilRest);
    const decay = Math.exp(-moving / lag);
    this.speed = steady + excess * decay;
    if (driving === 0 && Math.abs(this.speed) < this.stopSpeed) this.speed = 0;
    return steady * moving + excess * lag * (1 - decay);
  }

  private frictionAt(duty: Duty): RadiansPerSecond {
    const { friction } = this.response;
    return friction && duty < friction.deadBand ? friction.speed * (1 - duty / friction.deadBand) : 0;
  }

  private lagAt(duty: Duty): Seconds {
    const { lag, lags } = this.response;
    if (!lags) return lag;
    const above = lags.findIndex((point) => point.duty > duty);
    if (above < 0) return lags[lags.length - 1].lag;
    const [from, to] = [lags[above - 1], lags[above]];
    const share = (duty - from.duty) / (to.duty - from.duty);
    return (1 - share) * from.lag + share * to.lag;
  }
}

/**
 * The drivetrain of a calibrated robot's twin. The measured responses already include its H-bridge, friction and
 * mass.
 */
export class MeasuredMotors implements Drivetrain {
  readonly wheels: Wheels<{ -readonly [Key in keyof DrivenWheel]: number }> = bySide(() => ({
    motorAngle: 0,
    wheelAngle: 0,
    travel: 0,
  }));
  voltage: Volts = 0;
  private readonly motors: Wheels<MeasuredMotor>;

  constructor(
    private readonly responses: Responses,
    private readonly diameter: Wheels<Metres>,
    private readonly faults: InjectedFaults,
  ) {
    this.motors = bySide((side) => new MeasuredMotor(responses[side], faults.wheels[side]));
  }

  run({ duty, battery }: DrivetrainInputs, duration: Seconds): void {
    this.voltage = battery;
    for (const side of SIDES) {
      const wheel = this.wheels[side];
      const turned = this.motors[side].run((duty[side] * battery) / this.responses.voltage, duration);
      wheel.motorAngle = wheel.wheelAngle += turned;
      wheel.travel = (turned * this.diameter[side] * this.faults.wheels[side].size) / 2;
    }
  }
}
