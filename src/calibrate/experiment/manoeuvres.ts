import type { Subscription } from 'rxjs';
import type { DirectDrive } from '../../bridge/direct-drive.js';
import type { RobotModel } from '../../config/model.js';
import { WheelTravel } from '../../control/estimation/wheel-travel.js';
import { withinLimits } from '../../control/tracking/limits.js';
import { sleep } from '../../core/clock.js';
import { clamp, compose, ORIGIN, type Pose, relative, TURN, wrapAngle } from '../../core/geometry.js';
import { bySide, inverseKinematics, SIDES, type Twist, type Wheels } from '../../core/kinematics.js';
import type { Robot, WheelSample } from '../../core/robot.js';
import { isDriven } from '../../core/robot.js';
import type { Duty, Metres, MetresPerSecond, Radians, Seconds } from '../../core/units.js';
import { FitError } from '../errors.js';
import { odometryStep, wheelAngles } from '../odometry/leg.js';
import { meanCountLength } from './trial.js';

const PERIOD: Seconds = 0.02;
/** Faster than this, tyres slip more than they do in a game. */
export const MAX_SPEED: MetresPerSecond = 0.4;
/** A wheel that counts more slowly than this is at rest. */
const REST_SPEED: MetresPerSecond = 0.03;
const GOAL_TOLERANCE = { position: 0.01, heading: 0.05 };
/** The line follower's lookahead distance, in track widths. */
const LOOKAHEAD = 2;
/** With a shorter lookahead, the link's delay makes a narrow robot weave. */
const MIN_LOOKAHEAD: Metres = 0.16;
/** A manoeuvre times out after this many times its expected duration: the robot is stuck. */
const TIMEOUT_FACTOR = 3;
/** The upper bound of that timeout. */
const MAX_DURATION: Seconds = 600;
/** The lookahead also covers at least this many response times at the present speed, or the robot would weave. */
const LOOKAHEAD_IN_DELAYS = 5;
/** Slower than this, a wheel may stick. */
const MIN_SPEED: MetresPerSecond = 0.04;
/** In m/s². A tyre that skids as it starts would be measured as a smaller one. */
const GENTLE_ACCELERATION = 0.6;
/** No wheel coasts for longer, so an encoder that is still counting by then is flickering. */
const MAX_COAST_TIME: Seconds = 4;
/** The gain of the low-pass filter on the round-trip time, per report. */
const DELAY_SMOOTHING = 0.05;

/** How often a move or a trial is attempted when stalls of the link interrupt it. */
export const MAX_ATTEMPTS = 4;

/** Drives one robot through calibration moves by dead reckoning, and records its wheel reports. */
export class Manoeuvres {
  /** The robot's pose relative to the middle of the free floor, with the heading unwrapped. */
  pose = ORIGIN;
  /** The best estimate of the robot's model so far. */
  model: RobotModel;
  /** How often the motors have gone from driven to off, as they also do when commands fail to arrive. */
  motorCuts = 0;
  private samples: WheelSample[] = [];
  private recording = false;
  private readonly wheels: WheelTravel;
  private roundTrip: Seconds = 0;

  constructor(
    private readonly robot: Robot,
    private readonly direct: DirectDrive,
    /** The model that the driver uses to convert between encoder counts and travel. */
    private readonly driverModel: RobotModel,
    teardown: Subscription,
  ) {
    this.model = driverModel;
    this.wheels = new WheelTravel(driverModel);
    teardown.add(robot.samples$.subscribe((sample) => sample.kind === 'wheels' && this.onSample(sample)));
  }

  /** Each wheel's travel at the last report. */
  get travel(): Wheels<Metres> {
    return this.samples.at(-1)?.travel ?? { left: 0, right: 0 };
  }

  /** When the last report was made. */
  get reportedAt(): Seconds {
    return this.samples.at(-1)?.time ?? -Infinity;
  }

  /** The time, on a clock that pauses while the link to the robot is down. */
  now(): Seconds {
    return this.direct.now();
  }

  /** Runs `move`, and returns the reports from just before it until the robot is at rest again. */
  async record(move: () => Promise<void>): Promise<WheelSample[]> {
    await this.direct.arm();
    this.samples = this.samples.slice(-2);
    this.recording = true;
    try {
      await move();
      await this.comeToRest();
      return [...this.samples];
    } finally {
      this.recording = false;
    }
  }

  async comeToRest(): Promise<void> {
    const { direct } = this;
    const [deadline, cutAt] = [this.now() + MAX_COAST_TIME, direct.clock.now()];
    const isAtRest = (): boolean => this.reportedAt > cutAt + this.roundTrip && this.standsStill('undriven');
    do await direct.coast(PERIOD);
    while (this.now() < deadline && !isAtRest());
  }

  /** Drives at `speed` along the x axis of `line`, and at `x` stops the motors as a fault would. */
  async cutAt(line: Pose, x: Metres, speed: MetresPerSecond): Promise<void> {
    await this.follow(line, x, () => speed);
    this.robot.stop();
    const deadline = this.now() + MAX_COAST_TIME;
    do await sleep(this.direct.clock, PERIOD);
    while (this.now() < deadline && !this.standsStill('undriven'));
  }

  /** Drives forward or backward along the x axis of `line`, as far as `x`. */
  driveAlong(line: Pose, x: Metres): Promise<void> {
    return this.follow(line, x, (remaining) => this.approachSpeed(remaining));
  }

  async turnTo(heading: Radians): Promise<void> {
    const arm = this.model.track / 2;
    const sign = Math.sign(heading - this.pose.heading);
    const remaining = (): Metres => (sign * (heading - this.pose.heading) - GOAL_TOLERANCE.heading) * arm;
    await this.steer(remaining, () => ({ forward: 0, turn: (sign * this.approachSpeed(remaining())) / arm }));
  }

  /** Drives UMBmark's square: anticlockwise for a `sign` of 1, and clockwise for -1. */
  async square(side: Metres, sign: number): Promise<void> {
    let corner = this.pose;
    for (let count = 0; count < 4; count++) {
      await this.driveAlong(corner, side);
      corner = { ...compose(corner, { ...ORIGIN, x: side }), heading: corner.heading + (sign * TURN) / 4 };
      await this.turnTo(corner.heading);
    }
  }

  /**
   * Drives each wheel open loop at its sign times a duty that ramps from `from` to `to`. A falling ramp ends once the
   * wheels stop.
   */
  async power(signs: Wheels, from: Duty, duration: Seconds, to: Duty = from): Promise<void> {
    const start = this.now();
    for (let share = 0; share < 1; share = (this.now() - start) / duration + 1e-9) {
      const duty = bySide((side) => signs[side] * (from + share * (to - from)));
      await this.direct.power(duty, PERIOD);
      if (to < from && this.standsStill()) return;
    }
  }

  /** Repeats a short `move`, after `recover`, if a stall of the link cut the motors during it. */
  async retryIfInterrupted(move: () => Promise<void>, recover: () => Promise<void>): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      const { motorCuts } = this;
      await move();
      if (this.motorCuts === motorCuts || attempt === MAX_ATTEMPTS) return;
      await recover();
    }
  }

  /** Follows the x axis of `line` as far as `x`, by steering at a point on it one lookahead distance ahead. */
  private async follow(
    line: Pose,
    x: Metres,
    speedAt: (remaining: Metres) => MetresPerSecond,
  ): Promise<void> {
    const here = (): Pose => relative(line, this.pose);
    const sign = Math.sign(x - here().x);
    const remaining = (): Metres => sign * (x - here().x) - GOAL_TOLERANCE.position;
    await this.steer(remaining, () => {
      const { y, heading } = here();
      const speed = speedAt(remaining());
      const lookahead = Math.max(
        LOOKAHEAD * this.model.track,
        MIN_LOOKAHEAD,
        LOOKAHEAD_IN_DELAYS * speed * this.responseTime(),
      );
      const headingError = wrapAngle(-sign * Math.atan2(y, lookahead) - heading);
      // Neither wheel is sent backward, which an encoder with one channel would miscount.
      const forward = speed * Math.max(0.2, Math.cos(headingError));
      const maxTurnRate = forward / this.model.track;
      return {
        forward: sign * forward,
        turn: clamp((3 * speed * headingError) / lookahead, -maxTurnRate, maxTurnRate),
      };
    });
  }

  /** Sends `velocity`, limited and ramped up gently, until no distance remains. */
  private async steer(remaining: () => Metres, velocity: () => Twist): Promise<void> {
    const { direct, driverModel, model } = this;
    const pace = Math.min(this.approachSpeed(remaining()), (model.limits.turnRate * model.track) / 2);
    const deadline = this.now() + Math.min(MAX_DURATION, TIMEOUT_FACTOR * (2 + remaining() / pace));
    const began = this.now();
    while (remaining() > 0) {
      if (!(this.now() <= deadline))
        throw new FitError(
          'It does not reach the end of a move. Charge its battery, and run "twinrig wiring".',
        );
      const speeds = inverseKinematics(withinLimits(velocity(), model), model.track);
      const allowed = MIN_SPEED + GENTLE_ACCELERATION * (this.now() - began);
      const share = Math.min(1, allowed / Math.max(Math.abs(speeds.left), Math.abs(speeds.right)));
      await direct.drive(
        bySide(
          (side) => (share * speeds[side] * driverModel.wheelDiameter[side]) / model.wheelDiameter[side],
        ),
        PERIOD,
      );
    }
  }

  /** The speed from which the robot can stop gently within the `remaining` distance. */
  private approachSpeed(remaining: Metres): MetresPerSecond {
    const { speed, acceleration } = this.model.limits;
    const distance = Math.max(0, remaining);
    const stoppable = Math.min(
      Math.sqrt(Math.min(acceleration / 2, 2 * GENTLE_ACCELERATION) * distance),
      distance / (2 * this.responseTime()),
    );
    return Math.min(MAX_SPEED, speed, MIN_SPEED + stoppable);
  }

  /** The control loop's delay: the link's round trip plus the motors' time constant. */
  private responseTime(): Seconds {
    const { left, right } = this.model.motors;
    return this.roundTrip + Math.max(left.lag, right.lag);
  }

  /**
   * Whether the latest reports show the wheels still. With no encoders, it waits until any wheel would have stopped.
   */
  private standsStill(motors?: 'undriven'): boolean {
    const { samples, model } = this;
    const window = model.ticksPerTurn
      ? Math.max(5 * PERIOD, (2 * meanCountLength(model)) / REST_SPEED)
      : 8 * Math.max(model.motors.left.lag, model.motors.right.lag);
    const first = samples.findLastIndex(({ time }) => time <= this.reportedAt - window);
    const isStill = (sample: WheelSample): boolean =>
      SIDES.every((side) => sample.travel?.[side] === samples[first].travel?.[side]) &&
      !(motors === 'undriven' && isDriven(sample));
    return first >= 0 && samples.slice(first).every(isStill);
  }

  private onSample(sample: WheelSample): void {
    const { driverModel, model, pose } = this;
    // Between trials only the latest reports are kept, since an operator may take any time to answer.
    if (!this.recording) this.samples = this.samples.slice(-1);
    const last = this.samples.at(-1);
    if (last && isDriven(last) && !isDriven(sample)) this.motorCuts++;
    this.samples.push(sample);
    const roundTrip =
      this.direct.clock.now() - sample.time + driverModel.linkDelay + (sample.extraDelay ?? 0);
    this.roundTrip += DELAY_SMOOTHING * (roundTrip - this.roundTrip);
    this.pose = odometryStep(pose, wheelAngles(this.wheels.since(sample), driverModel), model);
  }
}
