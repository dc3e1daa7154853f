import type { DutyCurve } from '../../src/config/duty-curve.js';
import type { RobotModel } from '../../src/config/model.js';
import { bySide, SIDES } from '../../src/core/kinematics.js';
import { MeasuredMotor } from '../../src/twin/measured-motors.js';

const RADIUS = 0.017;
const TICKS_PER_TURN = 600;

export function motor(deadBand = 0.22, topSpeed = 38, shareAt40 = 0.65, lag = 0.125) {
  // The curve is x(1 + b) ÷ (x + b) over the duty beyond the dead band.
  const beyond = (duty: number) => Math.max(0, Math.abs(duty) - deadBand) / (1 - deadBand);
  const bend = (beyond(0.4) * (1 - shareAt40)) / (shareAt40 - beyond(0.4));
  const steadySpeed = (duty: number) =>
    beyond(duty) && (Math.sign(duty) * topSpeed * beyond(duty) * (1 + bend)) / (beyond(duty) + bend);
  return { deadBand, steadySpeed, lag };
}

/** The model that a perfect calibration of such motors would give. */
export function modelOf(flaws = motor(), changes: Partial<RobotModel> = {}): RobotModel {
  const curve = (direction: 1 | -1): DutyCurve => {
    const deadBand = flaws.deadBand;
    return [0, 0.03, 0.08, 0.15, 0.25, 0.4, 0.65, 1].map((share) => {
      const duty = deadBand + share * (1 - deadBand);
      return { duty, speed: Math.abs(flaws.steadySpeed(direction * duty)) };
    });
  };
  return {
    id: 'cat',
    radius: 0.05,
    wheelDiameter: bySide(() => 2 * RADIUS),
    track: 0.08,
    ticksPerTurn: TICKS_PER_TURN,
    motors: bySide(() => ({ forward: curve(1), backward: curve(-1), lag: flaws.lag })),
    battery: { reference: 7.4, minimum: 6 },
    limits: { speed: 0.45, acceleration: 2, turnRate: 8, dutySlew: 20, clearance: 0.01 },
    linkDelay: 0.005,
    calibrated: true,
    ...changes,
  };
}

/** Two motors with encoders, and the ways in which they break. */
export class Plant {
  battery = 7.4;
  emergencyStop = false;
  range = (_sensor: number) => 0;
  /** 0 is a dead encoder and -1 a reversed one. */
  readonly encoder = { left: 1, right: 1 };
  readonly countOffset = { left: 0, right: 0 };
  readonly travel = { left: 0, right: 0 };
  private readonly motors;

  constructor(
    left = motor(),
    right = left,
    private readonly ticksPerTurn = TICKS_PER_TURN,
  ) {
    this.motors = { left: new MeasuredMotor(left), right: new MeasuredMotor(right) };
  }

  get speed() {
    return bySide((side) => this.motors[side].speed * RADIUS);
  }

  get inputs() {
    const perMetre = this.ticksPerTurn / (2 * Math.PI * RADIUS);
    return {
      ticks: bySide(
        (side) => this.countOffset[side] + Math.floor(this.encoder[side] * this.travel[side] * perMetre),
      ),
      battery: this.battery,
      range: this.range,
      emergencyStop: this.emergencyStop,
    };
  }

  run(duty: { left: number; right: number }, duration: number) {
    for (const side of SIDES) {
      this.travel[side] += RADIUS * this.motors[side].run((duty[side] * this.battery) / 7.4, duration);
    }
  }
}
