// The firmware's wheel speed controller (feedforward plus PI), run on the host and detuned for the link's round trip.
// firmware-protocol/README.md describes the method.

import { dutyForSpin, isSingleChannel, type MotorModel, type RobotModel } from '../../config/model.js';
import { isCoarse, motorForLoop, slopeOf } from '../../config/wheel-loop.js';
import { clamp } from '../../core/geometry.js';
import type { Side } from '../../core/kinematics.js';
import type { Duty, Metres, MetresPerSecond, Seconds } from '../../core/units.js';
import { SpeedObserver } from './observer.js';

/** A duty too small to turn a wheel. A slow-decay H-bridge brakes at this duty, even if it coasts at exactly zero. */
const IDLE_DUTY: Duty = 0.01;
/** The phase lag, in radians, that the loop's delay may cause at the crossover frequency. */
const DELAY_PHASE = 0.6;
/** The crossover frequency divided by the corner frequency of the integral term. */
const INTEGRAL_RATIO = 4;
/**
 * How fast a stuck wheel's duty rises, per second. A coarse encoder is late to show breakaway, so it starts at the slow
 * rate.
 */
const BOOST_RATE = { fast: 1.2, slow: 0.6 };
/** Most wheels break away within this much extra duty. Past it, the fast rate is used for any encoder. */
const LIKELY_BOOST: Duty = 0.3;
/** The fraction of the breakaway duty that keeps a wheel turning. */
const RUNNING_FRACTION = 0.75;
const MAX_BRAKING_TIME: Seconds = 0.6;
const REVERSAL_DELAY: Seconds = 0.2;
/** A wheel that is only slowing down is braked no more often than this, to spare its gears. */
const BRAKING_INTERVAL: Seconds = 1;

/** The controller's state, which is reset when the motors are cut. */
class LoopState {
  /** The sign of the last non-zero target. */
  lastTargetSign = 0;
  reversingFor: Seconds = 0;
  setpoint: MetresPerSecond = 0;
  /** The setpoint through a low-pass filter, which is where a slow wheel would be. */
  filteredSetpoint: MetresPerSecond = 0;
  /** The sign of the last non-zero setpoint, or 0 once the wheel has been released. */
  direction = 0;
  stopping = true;
  /** Equal to `direction` while the duty opposes it, and otherwise 0. */
  braking = 0;
  brakingCooldown: Seconds = 0;
  stoppingFor: Seconds = 0;
  /** The integral term, which corrects the feedforward curve. */
  integral: Duty = 0;
  /** Extra duty for a wheel that has not yet broken away. */
  boost: Duty = 0;
  /** The commanded and the measured travel since the wheel last moved. */
  commandedTravel: Metres = 0;
  measuredTravel: Metres = 0;
}

/** One wheel's speed controller. Its duties are for a battery at the reference voltage. */
export class SpeedLoop {
  private state = new LoopState();
  private readonly observer: SpeedObserver;
  private readonly motor: MotorModel;
  private readonly radius: Metres;
  private readonly coarse: boolean;
  private readonly singleChannel: boolean;
  /** The inverse motor gain, in duty per m/s, over the lower half of the curve. */
  private readonly slope: number;
  /** A speed error that is too small to brake for. */
  private readonly speedTolerance: MetresPerSecond;
  /** The crossover frequency, in rad/s. It is set from the measured delay. */
  private crossover = 0;

  constructor(
    model: RobotModel,
    side: Side,
    private readonly countLength: Metres,
  ) {
    this.motor = motorForLoop(model, side);
    this.radius = model.wheelDiameter[side] / 2;
    this.coarse = isCoarse(model, side);
    this.singleChannel = isSingleChannel(model);
    this.observer = new SpeedObserver(countLength, this.singleChannel);
    this.slope = slopeOf(this.motor.forward) / this.radius;
    this.speedTolerance = model.limits.speed / 6;
  }

  /**
   * Delays a slow reversal until it has been commanded for a while, so that hunting about a position does not rattle
   * the gears.
   */
  debounced(target: MetresPerSecond, elapsed: Seconds): MetresPerSecond {
    const { state } = this;
    const isSlowReversal = target * state.lastTargetSign < 0 && Math.abs(target) < this.speedTolerance;
    state.reversingFor = isSlowReversal ? state.reversingFor + elapsed : 0;
    if (isSlowReversal && state.reversingFor < REVERSAL_DELAY) return 0;
    state.lastTargetSign = Math.sign(target) || state.lastTargetSign;
    return target;
  }

  /** The duty that takes the wheel to `setpoint`, which is moving towards `target` at `acceleration`. */
  duty(target: MetresPerSecond, setpoint: MetresPerSecond, acceleration: number, elapsed: Seconds): Duty {
    const { state, motor } = this;
    const speedGain = this.crossover * motor.lag;
    this.chooseDirection(setpoint, elapsed);
    state.setpoint = setpoint;
    state.filteredSetpoint +=
      ((setpoint - state.filteredSetpoint) * elapsed) / (elapsed + (4 * motor.lag) / (1 + speedGain));
    const direction = state.direction;
    state.stopping = Math.sign(target) !== direction;
    if (direction === 0) return 0;
    const steady = setpoint === 0 ? 0 : this.holdingDuty(direction, setpoint) + state.boost;
    const effort = motor.lag * acceleration + speedGain * (setpoint - this.observer.speed);
    return direction * this.driveOrBrake(steady + direction * this.slope * effort, elapsed);
  }

  /**
   * Takes the `travel` that was counted in `duration` under `duty`, `age` ago. `isSlewing` says that the duty has yet
   * to reach what the loop asked for. Returns the travel with its true sign.
   */
  measure(travel: Metres, duration: Seconds, age: Seconds, duty: Duty, isSlewing: boolean): Metres {
    const delay = 1.5 * duration + age + (this.coarse ? this.countLength / (6 * this.speedTolerance) : 0);
    this.crossover = DELAY_PHASE / delay;
    const dutySign = Math.abs(duty) > 2 * IDLE_DUTY ? Math.sign(duty) : 0;
    const signed = this.observer.update(travel, duration, dutySign, this.modelledChange(duty, duration));
    if (!this.boostIfStuck(signed, duration, isSlewing)) this.integrate(signed, duration, duty);
    return signed;
  }

  cut(): void {
    this.state = new LoopState();
  }

  private curveDuty(direction: number, speed: MetresPerSecond): Duty {
    return dutyForSpin(this.motor[direction < 0 ? 'backward' : 'forward'], Math.abs(speed) / this.radius);
  }

  private holdingDuty(direction: number, speed: MetresPerSecond): Duty {
    return Math.max(0, this.curveDuty(direction, speed) + this.state.integral);
  }

  /**
   * The change of speed that the motor model predicts. A fast-decay H-bridge passes little current inside the dead
   * band, so duty counts for half there.
   */
  private modelledChange(duty: Duty, duration: Seconds): MetresPerSecond {
    const { speed } = this.observer;
    const direction = Math.sign(speed || duty);
    const deadBand = this.holdingDuty(direction, 0);
    const ineffective = (deadBand - clamp(direction * duty, -deadBand / 2, deadBand)) / 2;
    const surplus = direction * duty + ineffective - this.holdingDuty(direction, speed);
    if (speed === 0 && surplus < 0) return 0;
    return (((direction * surplus) / this.slope) * duration) / (this.motor.lag + duration);
  }

  /** Raises the duty of a wheel that should have counted by now, and returns whether it is stuck. */
  private boostIfStuck(travel: Metres, duration: Seconds, isSlewing: boolean): boolean {
    const { state, coarse, countLength } = this;
    state.measuredTravel += travel;
    // An encoder that rests on an edge flickers by one count.
    if (Math.abs(state.measuredTravel) > (coarse ? 0 : 1.5 * countLength)) {
      const deadBand = this.holdingDuty(state.direction, 0);
      state.integral += Math.max(0, RUNNING_FRACTION * Math.min(1, deadBand + state.boost) - deadBand);
      state.commandedTravel = state.measuredTravel = state.boost = 0;
      return false;
    }
    state.commandedTravel += Math.abs(state.setpoint) * duration;
    if (state.setpoint === 0 || state.commandedTravel < (coarse ? 1.5 : 3) * countLength) return false;
    // Anti-windup: a short move ends while the duty is still slewing, and before a coarse encoder counts.
    if (coarse && isSlewing) return true;
    const rate = coarse && state.integral + state.boost < LIKELY_BOOST ? BOOST_RATE.slow : BOOST_RATE.fast;
    state.boost = Math.min(1, state.boost + rate * duration);
    return true;
  }

  /**
   * Updates the integral, with anti-windup. A speed between the setpoint and its filtered copy is attributed to lag,
   * and is not integrated.
   */
  private integrate(travel: Metres, duration: Seconds, duty: Duty): void {
    const { state, crossover } = this;
    const { direction, setpoint, filteredSetpoint } = state;
    const { speed } = this.observer;
    const expected = clamp(speed, Math.min(setpoint, filteredSetpoint), Math.max(setpoint, filteredSetpoint));
    const shortfall = direction * (expected * duration - travel);
    const saturated = shortfall > 0 ? direction * duty >= 1 : direction * duty <= 2 * IDLE_DUTY;
    if (state.stopping || direction === 0 || saturated) return;
    const gain = (this.slope * (1 + crossover * this.motor.lag) * crossover) / INTEGRAL_RATIO;
    state.integral = clamp(state.integral + gain * shortfall, -this.curveDuty(direction, setpoint), 1);
  }

  /** At a zero setpoint the loop only brakes. Once the wheel is at rest it is released, so that it cannot hunt. */
  private chooseDirection(setpoint: MetresPerSecond, elapsed: Seconds): void {
    const { state } = this;
    state.stoppingFor = setpoint === 0 ? state.stoppingFor + elapsed : 0;
    const atRest = state.direction * this.observer.speed < this.speedTolerance / 4;
    if (setpoint !== 0) state.direction = Math.sign(setpoint);
    else if (atRest || state.stoppingFor > MAX_BRAKING_TIME) state.direction = state.braking = 0;
  }

  /**
   * The duty along the direction of travel. Each change of its sign knocks the gears through their backlash, so it is
   * reversed only if the wheel stays well above its setpoint at idle. A braking duty stays inside the dead band, so it
   * cannot turn the wheel backward.
   */
  private driveOrBrake(dutyWanted: Duty, elapsed: Seconds): Duty {
    const { state, speedTolerance } = this;
    const { direction, stopping } = state;
    const speed = direction * this.observer.speed;
    const excess = speed - direction * state.setpoint;
    const wasBraking = state.braking === direction;
    state.brakingCooldown = wasBraking ? BRAKING_INTERVAL : state.brakingCooldown - elapsed;
    const tooFast = stopping
      ? excess > speedTolerance
      : excess > 2 * speedTolerance && state.brakingCooldown <= 0;
    state.braking = (wasBraking ? stopping || excess > 0 : tooFast && dutyWanted < IDLE_DUTY) ? direction : 0;
    const safe = Math.max(3 * IDLE_DUTY, 0.875 * this.holdingDuty(direction, 0));
    if (state.braking) return excess > 0 ? -safe : -IDLE_DUTY;
    // Under a stronger duty, a single-channel encoder would miss the moment of reversal.
    return clamp(dutyWanted, IDLE_DUTY, this.singleChannel && speed < 0 ? safe : 1);
  }
}
